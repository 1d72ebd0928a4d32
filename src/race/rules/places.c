#include "places.h"

#include "board.h"
#include "flag.h"
#include "laps.h"
#include "race/traffic/order.h"

uint8_t car_place[CARS];

static uint8_t leader_has_finished;

BEGIN_ONCE
void places_start(void)
{
    for (other = 0; other < CARS; ++other) {
        car = outing.grid[other];
        car_place[car] = other;
    }
    race_position = car_place[player] + 1;
    if (race_position != 1)
        driver_ahead = car_ahead[player];
    if (race_position != CARS)
        driver_behind = car_behind[player];
    race_lap = 1;
    lap_clock = 0;
}
END_ONCE

/* Those between the old place of `other` and the new one shift along by one. */
static void move_other_to(uint8_t new_place)
{
    uint8_t place, next, driver;

    for (place = car_place[other]; place != new_place; place = next) {
        next = place;
        ++next;
        if (place >= new_place)
            next -= 2;
        driver = outing.order[next];
        outing.order[place] = driver;
        car_place[driver] = place;
    }
    outing.order[place] = other;
    car_place[other] = place;
}

void follow_overtakes(void)
{
    while (next_overtake()) {
        /* If the line lies between them, the car in front is in segment 0 and the other is not. */
        uint8_t lap = car_lap[other];
        if (!(uint8_t)(car_segment_low[car] | car_segment_high[car]) &&
            (uint8_t)(car_segment_low[other] | car_segment_high[other]))
            ++lap;
        if (lap == car_lap[car] &&
            !((uint8_t)(car_status[car] | car_status[other]) & STATUS_FINISHED))
            move_other_to(car_place[car]);
    }
}

/* Overtakes keep the order right, unless the player has reversed over the line among cars that have
 * finished. So each car is placed afresh at the flag: behind those that took it earlier on as many
 * laps, and those that will take it on more. */
static void take_flag(void)
{
    uint8_t laps = outing.laps_done[car];
    uint8_t ahead = (uint8_t)-1; /* since the car itself is counted */
    uint8_t driver;

    for (driver = 0; driver < CARS; ++driver) {
        if (outing.laps_done[driver] >= laps)
            ++ahead;
    }
    other = car;
    move_other_to(ahead);
    car_status[car] |= STATUS_FINISHED;
    if (car == player)
        show_flag();
}

/* The first crossing starts no lap: the green light did. */
void time_race_laps(void)
{
    while (next_at_line()) {
        if (!end_lap())
            continue;
        note_crossing();
        if (outing.laps_done[car] == outing.laps)
            leader_has_finished = 1;
        if (leader_has_finished)
            take_flag();
        else if (car == player)
            begin_players_lap();
    }
}

void places_finish(void)
{
    uint8_t driver;

    for (driver = 0; driver < CARS; ++driver) {
        outing.finished[driver] = car_status[driver] & (STATUS_FINISHED | STATUS_RETIRED);
    }
}
