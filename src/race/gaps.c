/* The gaps to the cars one place ahead and one behind, timed as a pit crew would: a watch starts
 * when the car in front enters a segment, and stops when the one chasing it gets there. */
#include "arithmetic.h"
#include "interpolate.h"
#include "race.h"
#include "rules.h"

#define AHEAD  0
#define BEHIND 1

/* No watch starts while this bit of the clock is set, so that the figures stay still to be read. */
#define RESTING 0x10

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

static uint16_t gap;

BEGIN_ZERO_PAGE
static uint8_t watch;
END_ZERO_PAGE

/* Sets scratch_word to the time at which the driver in `scratch` entered the segment it is in,
 * which was within the last two ticks. */
static void find_entry_time(void)
{
    static uint8_t progress;

    progress = car_progress[scratch];
    scratch = car_speed[scratch] >> 1; /* progress a field */
    scratch_word = race_clock;
    while (scratch && progress >= scratch) {
        progress -= scratch;
        --scratch_word;
    }
}

static void start_watch(void)
{
    running[watch] = 1;
    scratch = car_lap[other];
    mark_lap[watch] = scratch;
    scratch = car_segment_low[other];
    mark_low[watch] = scratch;
    scratch = car_segment_high[other];
    mark_high[watch] = scratch;
    scratch = other;
    find_entry_time();
    started_low[watch] = (uint8_t)scratch_word;
    scratch = HIGH_BYTE(scratch_word);
    started_high[watch] = scratch;
}

static uint8_t chaser_is_at_mark(void)
{
    scratch = mark_low[watch];
    if (car_segment_low[car] != scratch)
        return 0;
    scratch = mark_high[watch];
    if (car_segment_high[car] != scratch)
        return 0;
    scratch = mark_lap[watch];
    return car_lap[car] == scratch;
}

/* `car` is chasing `other`; `scratch` is whichever of them is the rival. Updates `gap`. */
static void run_watch(void)
{
    if (watched[watch] != scratch) {
        watched[watch] = scratch;
        running[watch] = 0;
        gap = NO_LAP_TIME;
    }

    if (!running[watch]) {
        scratch = car_speed[other];
        scratch <<= 1;
        if ((uint8_t)race_clock & RESTING || car_progress[other] >= scratch ||
            car_status[other] & STATUS_FINISHED)
            return;
        start_watch();
    }

    scratch_word = race_clock;
    if (chaser_is_at_mark()) {
        running[watch] = 0;
        scratch = car;
        find_entry_time();
        gap = 0;
    }

    /* A watch that is still running shows, once it has passed the last reading. */
    scratch = started_high[watch];
    scratch_word -= BYTE_PAIR(started_low[watch], scratch);
    if (gap < scratch_word && HIGH_BYTE(scratch_word) != 0xFF) /* rounding can make it negative */
        gap = scratch_word;
}

/* The two watches take turns, a tick each. No car can cross a whole segment in two. */
void time_gaps(void)
{
    scratch = car_place[player];
    race_position = scratch + 1;
    gap = NO_LAP_TIME;

    watch ^= AHEAD ^ BEHIND;
    if (watch == AHEAD) {
        if (scratch) {
            car = player;
            --scratch;
            other = scratch = outing.order[scratch];
            gap = gap_ahead;
            run_watch();
        }
        gap_ahead = gap;
    } else {
        if (race_position != CARS) {
            car = scratch = outing.order[race_position];
            other = player;
            gap = gap_behind;
            run_watch();
        }
        gap_behind = gap;
    }
}
