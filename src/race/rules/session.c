#include "session.h"

#include "board.h"
#include "flag.h"
#include "laps.h"
#include "race/car/player.h"

#define TICKS_A_SECOND 25

static uint8_t ticks_this_second;

BEGIN_ONCE
void session_start(void)
{
    static uint8_t minutes;

    for (minutes = outing.minutes; minutes; --minutes)
        seconds_left += 60;
}
END_ONCE

static void rank_by_best_lap(void)
{
    race_position = 1;
    for (other = 0; other < CARS; ++other) {
        if (best_so_far() < best_lap)
            ++race_position;
    }
}

void time_qualifying_laps(void)
{
    while (next_at_line()) {
        if (end_lap())
            rank_by_best_lap();
        note_crossing();
        if (car != player)
            continue;
        if (seconds_left)
            begin_players_lap();
        else
            show_flag();
    }
}

/* When qualifying's time is up, a lap that may yet be the player's best can be completed. */
void count_down(void)
{
    if (flag_is_out)
        return;
    if (!seconds_left) {
        if (lap_spoiled || lap_clock >= best_lap || !player_speed)
            show_flag();
    } else if (++ticks_this_second == TICKS_A_SECOND) {
        ticks_this_second = 0;
        --seconds_left;
    }
}
