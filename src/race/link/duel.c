#include <stdint.h>
#include <stdlib.h>

#include "duel.h"
#include "exchange.h"
#include "guest.h"
#include "race/car/player.h"
#include "race/rules/board.h"
#include "race/rules/flag.h"
#include "race/rules/laps.h"
#include "race/rules/lights.h"

/* A reading of the gap stands until these bits of the clock are next clear. */
#define RESTING 0x1E

/* Each machine sees the other's car a little late, so both would lead a level race if a place could
 * be taken by less than this. In progress steps. */
#define CLEAR_LEAD 24

static uint8_t lights_wait;
static uint8_t leader;

/* A watch starts as the leader passes a mark, and stops when the other gets there. */
static int16_t mark_segments;
static uint8_t mark_progress;
static uint16_t marked_at;
static uint8_t watch_is_running;
static uint16_t gap;

BEGIN_ONCE
void duel_start(void)
{
    race_lights = 0;
    lights_wait = TICKS_BEFORE_LIGHTS;
    race_lap = 1;
    leader = outing.grid[0];
    lap_clock = 0;
}
END_ONCE

uint8_t duel_lights(void)
{
    if (race_lights != LIGHTS_GONE && !--lights_wait) {
        lights_wait = TICKS_A_LAMP;
        if (++race_lights == LIGHTS_ALL_RED)
            lights_wait += RACE_NUMBER & 31;
        else if (race_lights == LIGHTS_GREEN)
            lights_wait = TICKS_OF_GREEN;
    }
    if (race_lights < LIGHTS_GREEN)
        return 1;
    return 0;
}

void time_own_laps(void)
{
    if (!next_at_line() || !end_lap())
        return;
    note_crossing();
    if (outing.laps_done[player] == outing.laps) {
        show_flag();
        return;
    }
    begin_players_lap();
    if (race_lap == outing.laps)
        post_notice(BANNER_LAST_LAP);
}

static int16_t segments;
static uint8_t progress;

static void look_at(uint8_t driver)
{
    progress = car_progress[driver];
    segments = own_segments;
    if (driver != player)
        segments = guest_segments;
}

static void set_mark(void)
{
    mark_segments = segments;
    mark_progress = progress;
}

static uint8_t is_at_mark(void)
{
    if (segments == mark_segments)
        return progress >= mark_progress;
    return segments > mark_segments;
}

static void find_leader(void)
{
    int16_t lead = guest_segments - own_segments;

    if ((uint16_t)(lead + 1) <= 2) {
        lead = guest_along;
        if (abs(lead) < CLEAR_LEAD)
            return;
    }
    leader = lead < 0 ? player : guest;
}

void compare_cars(void)
{
    uint16_t elapsed;

    if (flag_is_out || heard.heading.end)
        return;
    find_leader();

    if (watch_is_running) {
        elapsed = race_clock - marked_at;
        look_at(leader ^ 1);
        if (is_at_mark()) {
            watch_is_running = 0;
            gap = 0;
        }
        if (gap < elapsed)
            gap = elapsed;
    } else if (!((uint8_t)race_clock & RESTING)) {
        watch_is_running = 1;
        marked_at = race_clock;
        look_at(leader);
        set_mark();
    }

    driver_ahead = leader;
    driver_behind = leader ^ 1;
    gap_ahead = gap_behind = NO_LAP_TIME;
    race_position = 1;
    if (leader == player) {
        gap_behind = gap;
    } else {
        ++race_position;
        gap_ahead = gap;
    }
}

void accept_walkover(void)
{
    if (heard.heading.end > END_FINISHED && !flag_is_out && player_damage != WRECKED) {
        race_position = 1;
        race_lights = LIGHTS_GONE;
        show_flag();
    }
}
