/* The gaps to the cars one place ahead and one behind, timed as a pit crew would: a watch starts
 * when the car in front enters a segment, and stops when the one chasing it gets there. */
#include "race.h"
#include "rules.h"

#define AHEAD  0
#define BEHIND 1

#define TICKS_BETWEEN_READINGS 16 /* so that the figures stay still long enough to read */

uint16_t gap_ahead;
uint16_t gap_behind;

/* Each by AHEAD or BEHIND. */
static uint8_t watched[2]; /* the rival that the watch is on */
static uint8_t running[2];
static uint8_t mark_lap[2];
static uint8_t mark_low[2];
static uint8_t mark_high[2];
static uint8_t started_low[2];
static uint8_t started_high[2];

static uint8_t rival;
static uint16_t gap;

BEGIN_ZERO_PAGE
static uint8_t watch;
static uint8_t byte;
END_ZERO_PAGE

/* `car` is chasing `other`, and one of them is `rival`. Brings `gap` up to date. */
static void run_watch(void)
{
    static uint16_t elapsed;

    if (rival != watched[watch]) {
        watched[watch] = rival;
        running[watch] = 0;
        gap = NO_LAP_TIME;
    }

    if (!running[watch]) {
        if (car_status[other] & STATUS_FINISHED || (uint8_t)race_clock & TICKS_BETWEEN_READINGS ||
            car_progress[other] >= car_speed[other])
            return;
        running[watch] = 1;
        byte = car_lap[other];
        mark_lap[watch] = byte;
        byte = car_segment_low[other];
        mark_low[watch] = byte;
        byte = car_segment_high[other];
        mark_high[watch] = byte;
        started_low[watch] = ((uint8_t *)&race_clock)[0];
        started_high[watch] = ((uint8_t *)&race_clock)[1];
    }

    ((uint8_t *)&elapsed)[0] = started_low[watch];
    ((uint8_t *)&elapsed)[1] = started_high[watch];
    elapsed = race_clock - elapsed;
    if (car_segment_low[car] == mark_low[watch] && car_segment_high[car] == mark_high[watch] &&
        car_lap[car] == mark_lap[watch]) {
        running[watch] = 0;
        gap = elapsed;
    } else if (elapsed > gap) { /* longer than last time already */
        gap = elapsed;
    }
}

void time_gaps(void)
{
    byte = car_place[player];
    race_position = byte + 1;

    gap = NO_LAP_TIME;
    watch = AHEAD;
    if (byte) {
        car = player;
        --byte;
        other = rival = outing.order[byte];
        gap = gap_ahead;
        run_watch();
    }
    gap_ahead = gap;

    gap = NO_LAP_TIME;
    watch = BEHIND;
    if (race_position != CARS) {
        car = rival = outing.order[race_position];
        other = player;
        gap = gap_behind;
        run_watch();
    }
    gap_behind = gap;
}
