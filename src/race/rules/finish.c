#include "finish.h"

#include "board.h"
#include "laps.h"
#include "race/car/track.h"
#include "race/maths/arithmetic.h"
#include "race/maths/interpolate.h"
#include "race/traffic/proximity.h"

#define FAR_OFF_ROAD 127  /* as overhang */
#define MOST_RUN_ON  0x40 /* in 256 ticks: two of the slowest laps that a circuit can have */

#define ON_LAST_LAP (-1)

static uint8_t warned_lap;

/* Sets `other` to the leader, and returns how many laps lie between its own and the last:
 * ON_LAST_LAP, or one less at the flag. */
static int8_t laps_before_last(void)
{
    uint8_t laps = outing.laps - 2;

    other = outing.order[0];
    laps -= outing.laps_done[other];
    return (int8_t)laps;
}

void warn_of_last_lap(void)
{
    int8_t laps;

    laps = laps_before_last();
    if (laps >= 0 || warned_lap == race_lap || notice_ticks)
        return;
    if (laps == ON_LAST_LAP &&
        BYTE_PAIR(car_segment_low[other], car_segment_high[other]) < player_segment)
        return;
    warned_lap = race_lap;
    post_notice(BANNER_LAST_LAP);
}

uint8_t rivals_run_on(void)
{
    static uint8_t waiting_for;
    static uint16_t ticks;

    if (!ticks && laps_before_last() >= 0)
        return 0;
    ++ticks;
    car_speed[player] = reversing = 0;
    overhang = FAR_OFF_ROAD;
    while (waiting_for == player || car_status[waiting_for] & (STATUS_FINISHED | STATUS_RETIRED)) {
        if (++waiting_for == CARS)
            return 0;
    }
    return HIGH_BYTE(ticks) ^ MOST_RUN_ON;
}

void note_progress(void)
{
    uint8_t driver;

    car = player;
    if (!(car_status[car] & STATUS_FINISHED))
        note_crossing();
    for (driver = 0; driver < CARS; ++driver) {
        uint8_t progress = car_lap[driver]; /* 0 while it is still on the grid */
        if (progress) {
            progress = car_segment_high[driver] * (256 / PROGRESS_SEGMENTS);
            progress |= (uint8_t)(car_segment_low[driver] / PROGRESS_SEGMENTS);
        }
        outing.progress[driver] = progress;
    }
}
