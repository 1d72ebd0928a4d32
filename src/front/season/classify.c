#include "classify.h"

#include <stdlib.h>
#include <string.h>

#include "drivers.h"
#include "front/storage/cards.h"
#include "laps.h"
#include "sheet.h"

/* A rival held up by the one ahead finishes this far behind, in 0.02 s. */
#define LEAST_GAP 15
#define GAP_RANGE 64

uint16_t best_lap[CARS];
uint32_t race_time[CARS];
uint8_t race_laps[CARS];

void sort_drivers(uint8_t *order, uint8_t count, const uint16_t *key)
{
    uint8_t next, place;

    for (next = 1; next < count; ++next) {
        uint8_t driver = order[next];
        for (place = next; place && key[order[place - 1]] > key[driver]; --place)
            order[place] = order[place - 1];
        order[place] = driver;
    }
}

void take_timed_laps(void)
{
    uint8_t driver;

    for (driver = 0; driver < CARS; ++driver)
        best_lap[driver] = timed_lap(driver);
}

uint8_t player_retired(void)
{
    return !outing.finished[outing.player];
}

uint8_t has_retired(uint8_t driver)
{
    return driver == outing.player ? player_retired() : outing.finished[driver] == RESULT_RETIRED;
}

uint8_t player_place(void)
{
    return (uint8_t *)memchr(outing.order, outing.player, CARS) - outing.order;
}

/* They keep their order. */
static void drop_retired_to_last(void)
{
    uint8_t *place = outing.order;
    uint8_t left;

    for (left = CARS; left; --left) {
        uint8_t driver = *place;
        if (has_retired(driver)) {
            memmove(place, place + 1, outing.order + CARS - 1 - place);
            outing.order[CARS - 1] = driver;
        } else {
            ++place;
        }
    }
}

static uint32_t time_crossed(uint8_t driver)
{
    return (uint32_t)outing.crossed_high[driver] << 16 |
           (uint16_t)(outing.crossed_low[driver] | outing.crossed_middle[driver] << 8);
}

/* The engine has timed every car to the flag, unless the player left before the last lap. Then each
 * goes on from where it was, at its own pace, to its first crossing after the winner's. Nobody
 * passes unseen. */
void classify_race(void)
{
    uint32_t flag_time = UINT32_MAX, time_ahead = 0;
    uint8_t laps_ahead = outing.laps;
    uint8_t place;

    take_timed_laps();
    drop_retired_to_last();
    for (place = 0; place < CARS; ++place) {
        uint8_t driver = outing.order[place];
        uint8_t laps = outing.laps_done[driver];
        uint32_t time = time_crossed(driver);

        if (!outing.finished[driver] && driver != outing.player) {
            uint16_t lap = likely_lap(driver);
            uint16_t metres = outing.progress[driver] * (PROGRESS_SEGMENTS * SEGMENT_METRES);

            time = time_crossed(outing.player) - (uint32_t)lap * metres / card_number(card->metres);
            do
                time += lap;
            while (++laps < laps_ahead && time < flag_time);
            if (time <= time_ahead && laps == laps_ahead)
                time = time_ahead + (LEAST_GAP + rand() % GAP_RANGE);
        }
        if (!place)
            flag_time = time;
        race_time[driver] = time_ahead = time;
        race_laps[driver] = laps_ahead = laps;
    }
}

uint8_t is_stand_in(uint8_t driver)
{
    return driver != outing.player && driver_is_player(driver);
}

uint8_t fastest_driver(void)
{
    uint8_t fastest = outing.player, place;

    for (place = 0; place < CARS; ++place) {
        uint8_t driver = outing.order[place];
        if (best_lap[driver] < best_lap[fastest] && !is_stand_in(driver))
            fastest = driver;
    }
    return fastest;
}
