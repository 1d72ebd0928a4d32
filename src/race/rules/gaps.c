/* The gaps to the cars one place ahead and one behind. A short gap is the distance between the two
 * cars over their mean speed. A longer one is timed as a pit crew would: a watch starts as the car
 * in front passes a mark, and stops when the one chasing it gets there. */
#include "gaps.h"

#include "board.h"
#include "laps.h"
#include "places.h"
#include "race/maths/arithmetic.h"
#include "race/maths/interpolate.h"
#include "race/traffic/tactics.h"

#define AHEAD  0
#define BEHIND 1

/* A reading stands until these bits of the clock are next clear, every 8 ticks. */
#define RESTING 0x0C

/* Each by AHEAD or BEHIND. */
static uint8_t watched[2]; /* the numbers of the gap's two cars, exclusive-ored */
static uint8_t running[2];
static uint8_t mark_lap[2];
static uint8_t mark_high[2];
static uint8_t mark_low[2];
static uint8_t mark_progress[2];
static uint8_t started_low[2];
static uint8_t started_high[2];

static uint8_t watch;
static uint16_t gap; /* its reading */

static void start_watch(void)
{
    running[watch] = 1;
    mark_lap[watch] = car_lap[other];
    mark_high[watch] = car_segment_high[other];
    mark_low[watch] = car_segment_low[other];
    mark_progress[watch] = car_progress[other];
    started_low[watch] = (uint8_t)race_clock;
    started_high[watch] = HIGH_BYTE(race_clock);
}

/* Works out a short gap, or else starts the watch. */
static void take_reading(void)
{
    uint8_t eighths, both_speeds, lap;

    eighths = distance_to_other();
    lap = car_lap[car];
    if (car_lap[other] == lap) {
        both_speeds = car_speed[car];
        both_speeds += car_speed[other];
        if (eighths < both_speeds) {
            /* An eighth of a segment takes 128 fields over the sum of the speeds. */
            set_fraction(BYTE_PAIR(eighths, both_speeds));
            gap = (uint8_t)(interpolate(BYTE_PAIR(0, 127)) + 1);
            return;
        }
    }
    if (!(car_status[other] & STATUS_FINISHED))
        start_watch();
}

/* Returns non-zero while the chaser is short of the mark. */
static uint8_t short_of_mark(void)
{
    uint16_t mark, place;
    uint8_t beyond;

    beyond = car_lap[car];
    beyond -= mark_lap[watch];
    if (!beyond) {
        beyond = car_segment_high[car];
        beyond -= mark_high[watch];
    }
    if (beyond)
        return beyond & 0x80;
    mark = BYTE_PAIR(mark_progress[watch], mark_low[watch]);
    place = BYTE_PAIR(car_progress[car], car_segment_low[car]);
    if (place < mark)
        return 1;
    return 0;
}

static void read_watch(void)
{
    uint16_t elapsed;

    elapsed = BYTE_PAIR(started_low[watch], started_high[watch]);
    elapsed = race_clock - elapsed;
    if (!short_of_mark()) {
        /* It got there within the last two ticks, which on average is a tick ago. */
        running[watch] = 0;
        gap = 0;
        elapsed -= 2;
    }

    /* A watch that is still running shows, once it has passed the last reading. */
    if (gap < elapsed)
        gap = elapsed;
}

/* `car` is chasing `other`, and both are the player if there is no such rival. Updates `gap`. */
static void update_gap(void)
{
    uint8_t pair;

    pair = car ^ other;
    if (watched[watch] != pair) {
        watched[watch] = pair;
        running[watch] = 0;
        gap = NO_LAP_TIME;
    } else if (running[watch]) {
        read_watch();
        return;
    } else if ((uint8_t)race_clock & RESTING) {
        return;
    }
    if (pair)
        take_reading();
}

static uint16_t updated(uint16_t reading)
{
    gap = reading;
    update_gap();
    return gap;
}

/* The two gaps take turns, a tick each. */
void time_gaps(void)
{
    race_position = car_place[player] + 1;
    car = other = player;

    watch ^= AHEAD ^ BEHIND;
    if (watch == AHEAD) {
        if (race_position != 1)
            other = outing.order[(uint8_t)(race_position - 2)];
        driver_ahead = other;
        gap_ahead = updated(gap_ahead);
    } else {
        if (race_position != CARS)
            car = outing.order[race_position];
        driver_behind = car;
        gap_behind = updated(gap_behind);
    }
}
