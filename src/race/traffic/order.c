#include "order.h"

#include "proximity.h"
#include "race/maths/scratch.h"

uint8_t next_overtake(void)
{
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

    scratch = car_behind[car];
    car_ahead[scratch] = other;
    car_behind[other] = scratch;

    scratch = car_ahead[other];
    car_behind[scratch] = car;
    car_ahead[car] = scratch;

    car_ahead[other] = car;
    car_behind[car] = other;
    return 1;
}
