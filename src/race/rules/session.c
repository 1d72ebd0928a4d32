#include "session.h"

#include "board.h"
#include "flag.h"
#include "laps.h"
#include "race/car/player.h"

#define TICKS_A_SECOND 25

static uint8_t ticks_this_second;

/* As the front end sorts the grid: of two equal times, the lower driver's goes first. */
static void rank_by_best_lap(void)
{
    static uint16_t lap;

    race_position = 1;
    for (other = 0; other < CARS; ++other) {
        lap = best_so_far();
        if (lap < best_lap || (lap == best_lap && other < player))
            ++race_position;
    }
}

BEGIN_ONCE
void session_start(void)
{
    static uint8_t minutes;

    for (minutes = outing.minutes; minutes; --minutes)
        seconds_left += 60;
    outing.best_low[player] = 0xFF;
    outing.best_high[player] = 0xFF;
    rank_by_best_lap();
}
END_ONCE

/* The sheet closes at the player's flag. */
void time_qualifying_laps(void)
{
    while (next_at_line()) {
        if (flag_is_out || outing.finished[car])
            continue;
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
