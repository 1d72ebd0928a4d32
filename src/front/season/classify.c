#include "classify.h"

#include <stdlib.h>
#include <string.h>

#include "front/storage/cards.h"
#include "laps.h"
#include "pace.h"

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

void skip_outing(void)
{
    outing.end = END_RETIRED;
    memset(outing.best_low, 0xFF, CARS);
    memset(outing.best_high, 0xFF, CARS);
}

/* The random part of a step of pace keeps two rivals from setting the same time. */
static uint16_t likely_lap(uint8_t driver)
{
    uint8_t pace = rival_pace(driver) - rand() % (FORM_RANGE + 1);
    uint16_t lap = LAP_TIME_AT_PACE(
        card_number(card->targets.class_lap[outing.weather][outing.rival_class]), pace);

    return lap + rand() % (lap / 256 + 1);
}

static void offer_lap(uint8_t driver, uint16_t lap)
{
    if (lap < best_lap[driver])
        best_lap[driver] = lap;
}

void classify_qualifying(void)
{
    uint8_t driver;

    for (driver = 0; driver < CARS; ++driver) {
        best_lap[driver] = timed_lap(driver);
        if (driver != outing.player &&
            (outing.end != END_FINISHED || best_lap[driver] == NO_LAP_TIME))
            offer_lap(driver, likely_lap(driver));
    }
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

/* A guess must not take the fastest lap from a player who finished. */
static void offer_unseen_lap(uint8_t driver, uint16_t lap)
{
    if (player_retired() || lap > timed_lap(outing.player) || !outing.laps_done[driver])
        offer_lap(driver, lap);
}

/* Everyone stops at the first crossing after the winner's, and nobody passes unseen. So once the
 * winner has really finished, no car has more than one lap to go. */
void classify_race(void)
{
    uint32_t flag_time = UINT32_MAX, time_ahead = 0;
    uint8_t laps_ahead = outing.laps;
    uint8_t place;

    drop_retired_to_last();
    for (place = 0; place < CARS; ++place) {
        uint8_t driver = outing.order[place];
        uint8_t laps = outing.laps_done[driver];
        uint32_t time = (uint32_t)outing.crossed_high[driver] << 16 |
                        (uint16_t)(outing.crossed_low[driver] | outing.crossed_middle[driver] << 8);

        best_lap[driver] = timed_lap(driver);
        if (!outing.finished[driver] && driver != outing.player) {
            uint32_t last_seen = time;
            uint16_t lap = likely_lap(driver);
            uint8_t unseen = 0;
            do {
                time += lap;
                ++unseen;
            } while (++laps < laps_ahead && time < flag_time && !outing.finished[outing.order[0]]);
            if (time <= time_ahead && laps == laps_ahead)
                time = time_ahead + (LEAST_GAP + rand() % GAP_RANGE);
            offer_unseen_lap(driver, (time - last_seen) / unseen);
        }
        if (!place)
            flag_time = time;
        race_time[driver] = time_ahead = time;
        race_laps[driver] = laps_ahead = laps;
    }
}
