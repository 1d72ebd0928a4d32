#include "laps.h"

#include "board.h"
#include "race/car/player.h"
#include "race/car/track.h"
#include "race/maths/arithmetic.h"
#include "race/maths/interpolate.h"

uint8_t car_lap[CARS];
uint8_t players_lap;

static uint8_t laps_owed; /* crossings backwards, which the player must make good */
static uint8_t late;      /* 1 if `car` crossed in the tick's second field */

BEGIN_ONCE
void laps_start(void)
{
    outing.end = END_NONE;
    lap_clock = last_lap = best_lap = gap_ahead = gap_behind = NO_LAP_TIME;
    race_position = 1;
    driver_ahead = driver_behind = player;
    race_lights = LIGHTS_GONE;
    for (car = 0; car < CARS; ++car) {
        outing.laps_done[car] = 0;
        outing.crossed_low[car] = 0;
        outing.crossed_middle[car] = 0;
        outing.crossed_high[car] = 0;
    }
}

void clear_best_laps(void)
{
    for (car = 0; car < CARS; ++car) {
        outing.finished[car] = 0;
        outing.best_low[car] = 0xFF;
        outing.best_high[car] = 0xFF;
    }
}
END_ONCE

/* line_crossings is 1 or -1. */
static void count_player_crossing(void)
{
    uint8_t laps;

    if (line_crossings & 0x80) {
        lap_spoiled = 1;
        if (laps_owed == 255)
            return;
    } else if (!laps_owed) {
        car_status[player] |= STATUS_AT_LINE;
        ++cars_at_line;
        return;
    }
    laps_owed -= line_crossings;
    laps = car_lap[player] + line_crossings;
    car_lap[player] = laps;
}

void count_crossings(void)
{
    uint8_t driver;

    players_lap = LAP_GOES_ON;
    if (!++lap_clock || !++lap_clock) /* it was not running, or has run out */
        lap_clock = NO_LAP_TIME;
    if (player_state & PLAYER_OFF_ROAD && !flag_is_out)
        lap_spoiled = 1;

    if (line_crossings) {
        count_player_crossing();
        line_crossings = 0;
    }
    if (!cars_at_line)
        return;
    for (driver = 0; driver < CARS; ++driver) {
        car_lap[driver] += car_status[driver] & STATUS_AT_LINE;
    }
}

/* It starts from the leader each time, since the flag may change the order. */
uint8_t next_at_line(void)
{
    uint8_t place, status, half_move;

    for (place = 0; cars_at_line; ++place) {
        car = outing.order[place];
        status = car_status[car];
        if (!(status & STATUS_AT_LINE))
            continue;
        --cars_at_line;
        status ^= STATUS_AT_LINE;
        car_status[car] = status;
        if (status & STATUS_FINISHED || (flag_is_out && car == player))
            continue;

        /* It was in the second field if less than half the car's move lies beyond the line. */
        half_move = car_speed[car] >> 1;
        late = 0;
        if (car_progress[car] < half_move)
            ++late;
        return 1;
    }
    return 0;
}

uint16_t best_so_far(void)
{
    return BYTE_PAIR(outing.best_low[other], outing.best_high[other]);
}

/* race_clock is still at the start of the tick. */
uint8_t end_lap(void)
{
    uint16_t time;
    uint8_t laps;

    if (!outing.laps_done[car] && car_lap[car] == 1)
        return 0;
    laps = outing.laps_done[car] + 1;
    if (laps)
        outing.laps_done[car] = laps;

    time = BYTE_PAIR(outing.crossed_low[car], outing.crossed_middle[car]);
    time = race_clock - time;
    time += late;
    if (car == player) {
        players_lap = LAP_IS_SPOILED;
        last_lap = NO_LAP_TIME;
        if (lap_clock == NO_LAP_TIME)
            return 1;
        last_lap = time;
        if (lap_spoiled)
            return 1;
        players_lap = LAP_COUNTS;
    }
    other = car;
    if (best_so_far() >= time) {
        outing.best_low[car] = (uint8_t)time;
        outing.best_high[car] = HIGH_BYTE(time);
        if (car == player)
            best_lap = time;
    }
    return 1;
}

void note_crossing(void)
{
    outing.crossed_low[car] = (uint8_t)race_clock + late;
    outing.crossed_middle[car] = HIGH_BYTE(race_clock);
    outing.crossed_high[car] = race_clock_high;
}

void begin_players_lap(void)
{
    lap_spoiled = 0;
    lap_clock = (uint8_t)(2 - late);
    if (race_lap != 255)
        ++race_lap;
}

void advance_race_clock(void)
{
    if (notice_ticks)
        --notice_ticks;
    race_clock += 2;
    if (!race_clock && race_clock_high != 255)
        ++race_clock_high;
}
