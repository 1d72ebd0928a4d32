#include "grid.h"

#include "race/car/field.h"
#include "race/car/player.h"
#include "race/car/track.h"

#define GRID_FRONT     200 /* progress steps from pole position to the line */
#define GRID_STAGGER   306 /* and from each car to the next */
#define GRID_LEFT      176
#define GRID_RIGHT     79
#define MIDDLE_OF_ROAD 128
#define RUN_UP         80 /* segments before the line, for a flying first lap */

static uint16_t behind_line;

BEGIN_ONCE

/* Puts `car` so many segments before the line. */
static void put_before_line(uint16_t segments)
{
    uint16_t segment = lap_segments - segments;

    car_segment_low[car] = (uint8_t)segment;
    car_segment_high[car] = (uint8_t)(segment >> 8);
}

void line_up_grid(void)
{
    uint8_t place;

    player = outing.player;
    lap_segments = circuit.segments_low | circuit.segments_high << 8;
    behind_line = GRID_FRONT;
    other = outing.grid[CARS - 1];
    for (place = 0; place < CARS; ++place) {
        car = outing.grid[place];
        outing.order[place] = car;
        car_ahead[car] = other;
        car_behind[other] = car;
        other = car;

        put_before_line((behind_line >> 8) + 1);
        car_progress[car] = ~(uint8_t)behind_line;
        car_line[car] = place & 1 ? GRID_RIGHT : GRID_LEFT;
        behind_line += GRID_STAGGER;
    }
}

void spread_round_lap(void)
{
    static uint8_t spacing;

    for (behind_line = lap_segments; behind_line >= CARS; behind_line -= CARS)
        ++spacing;
    behind_line = RUN_UP;
    car = player;
    do {
        put_before_line(behind_line);
        car_line[car] = MIDDLE_OF_ROAD;
        behind_line += spacing;
        if (behind_line > lap_segments)
            behind_line -= lap_segments;
        car = car_behind[car];
    } while (car != player);
}

void clear_circuit(void)
{
    for (car = 0; car < CARS; ++car) {
        car_ahead[car] = car;
        car_behind[car] = car;
        car_gap[car] = 255;
        if (car != player)
            car_status[car] = STATUS_UNSEEN;
    }
}

void seat_player(void)
{
    uint8_t before_line = (uint8_t)lap_segments;

    before_line -= car_segment_low[player];
    track_start(before_line);
    player_start();
}

END_ONCE
