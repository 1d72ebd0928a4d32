#include "order.h"

#include "proximity.h"

uint8_t next_overtake(void)
{
    uint8_t follower, leader; /* of the two that swap */
    static uint8_t odd_tick;
    static uint8_t all_measured; /* in the last tick, and no car has passed since */

    if (all_measured && !reversing)
        car = measure_close_gaps();
    else
        car = measure_gaps();
    if (car == NO_CAR) {
        all_measured = odd_tick ^= 1;
        return 0;
    }
    all_measured = 0;
    other = car_ahead[car];

    follower = car_behind[car];
    car_ahead[follower] = other;
    car_behind[other] = follower;

    leader = car_ahead[other];
    car_behind[leader] = car;
    car_ahead[car] = leader;

    car_ahead[other] = car;
    car_behind[car] = other;
    return 1;
}
