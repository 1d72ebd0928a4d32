#include "rival_dials.h"

#include "race/car/car.h"
#include "race/car/field.h"
#include "race/car/track.h"
#include "race/maths/interpolate.h"
#include "race/rules/board.h"
#include "race/rules/gaps.h"
#include "race/rules/laps.h"
#include "remote.h"

/* A rival has only a speed, so it is shown with the middle gearing and automatic gears. */
static void choose_gear(void)
{
    static const uint8_t ratios[] = GEAR_RATIOS;
    uint8_t ratio = MAX_GEARING / 2 * FORWARD_GEARS;

    for (player_gear = GEAR_FIRST;; ++player_gear, ++ratio) {
        player_revs = byte_256ths(player_speed << 1, ratios[ratio]);
        if (player_revs < UPSHIFT_REVS / 4)
            break;
        player_revs = UPSHIFT_REVS / 4;
        if (player_gear == GEAR_TOP)
            break;
    }
    player_revs <<= 2;
    if (player_revs < IDLE_REVS)
        player_revs = IDLE_REVS;
}

static void time_lap(void)
{
    uint8_t high = outing.crossed_middle[player];

    lap_clock = BYTE_PAIR(outing.crossed_low[player], high);
    lap_clock = race_clock - lap_clock;
    race_lap = outing.laps_done[player];
    flag_is_out = car_status[player] & STATUS_FINISHED;
    if (flag_is_out)
        lap_clock = NO_LAP_TIME;
    else
        ++race_lap;
    last_lap = NO_LAP_TIME;
    other = player;
    best_lap = best_so_far();
}

void show_rivals_dials(void)
{
    uint8_t high = car_segment_high[followed];

    player = followed;
    player_segment = BYTE_PAIR(car_segment_low[player], high);
    player_progress = car_progress[player];
    player_speed = car_speed[player];
    player_state = player_steering = player_damage = player_impact = 0;
    lap_spoiled = notice_ticks = yellow_flag = 0;
    throttle = 255;
    choose_gear();
    time_lap();
    time_gaps(); /* one of the two */
    time_gaps();
}
