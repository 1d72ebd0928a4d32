/* A driver for the demo and the tests, who works the stick of input.h and knows only what a player
 * can see: the road ahead and the cars on it. */
#include <stdlib.h>

#include "car.h"
#include "field.h"
#include "input.h"
#include "track.h"

#ifndef TUNE
#define TUNE(n, v) v
#endif
#define EDGE_MARGIN TUNE(0,24) /* line steps that it leaves to the verge */

#define CARS_WATCHED 3
#define PASSING_ROOM 64 /* line steps between the middles of two cars, side by side */
#define TOUCHING     48

BEGIN_ZERO_PAGE
uint8_t autopilot_on;

static int16_t error;
static int16_t line_angle;
static uint8_t aim_line;
static uint8_t aim_speed;
static uint8_t other; /* the car in hand */
static uint8_t index;
END_ZERO_PAGE

/* The wheel turns with the angle between the car and the road a third of a second ahead, and with
 * the distance to the line. */
int8_t steering_towards(uint8_t line)
{
    static int16_t offset;

    offset = line;
    offset = player_line - offset;
    offset = limit(offset, TUNE(1,128));
    offset = mul_256ths(offset*2, TUNE(2,70));

    error = mul_256ths(player_speed << 4, TUNE(3,176));
    error += player_progress;
    error = road_heading_at(error);
    error -= player_heading;
    error += line_angle;
    error -= mul_256ths(rear_sideways, TUNE(7,0));
    error -= mul_256ths(front_sideways-rear_sideways, TUNE(9,0));
    error = mul_256ths(error >> 2, player_speed + TUNE(4,16));
    error = mul_256ths(error*2, TUNE(5,100));
    error += offset;
    return (int8_t)limit(error, 127);
}

/* Steers round `other` if it is in the way, and slows to its speed if that is too late. */
static void avoid_car(void)
{
    static uint8_t gap;
    static uint8_t line;
    static uint8_t speed;

    /* A lap has at least 160 segments, and the cars that matter are within 16. */
    error = car_segment_high[other] << 8 | car_segment_low[other];
    error -= player_segment;
    if (error < 0)
        error += lap_segments;
    if ((uint16_t)error > 15)
        return;
    gap = (uint8_t)error;
    line = car_line[other];
    speed = car_speed[other];

    /* The speed from which the car can still brake to stay behind. */
    index = speed + (gap << 2);
    if (index + 8 > player_speed && gap > 3 && index > player_speed + 24)
        return;
    error = line;
    error -= player_line;
    if (abs(error) < TOUCHING) {
        index = index > 8 ? index - 8 : 0;
        if (index < 6 && gap > 1)
            index = 6;
        if (index < aim_speed)
            aim_speed = index;
    }
    if (abs((int16_t)line - (int16_t)aim_line) < PASSING_ROOM || gap < 3) {
        if (line > 255 - EDGE_MARGIN - PASSING_ROOM || (error > 0 && line > EDGE_MARGIN + PASSING_ROOM)) {
            line -= PASSING_ROOM;
            if (aim_line > line)
                aim_line = line;
        } else {
            line += PASSING_ROOM;
            if (aim_line < line)
                aim_line = line;
        }
    }
}

void autopilot_drive(void)
{
    static uint8_t count;

    index = (player_slot + HIGH_BYTE(mul_256ths(player_speed << 5, TUNE(6,140)) + player_progress + 128)) & RING_MASK;
    aim_line = ring_line[index];
    aim_line = (uint8_t)(limit(aim_line - 128, 128 - EDGE_MARGIN) + 128);
    aim_speed = ring_speed[player_slot];
    index = (player_slot + HIGH_BYTE(mul_256ths(player_speed << 5, TUNE(10,80)) + player_progress)) & RING_MASK;
    line_angle = (ring_line[index] - ring_line[(index+1)&RING_MASK]) * TUNE(8,0);

    other = player;
    for (count = CARS_WATCHED; count; --count) {
        other = car_ahead[other];
        if (other == player)
            break;
        avoid_car();
    }

    input_keys = 0;
    error = steering_towards(aim_line);
    error += error < 0 ? -STICK_DEAD_ZONE : STICK_DEAD_ZONE + 1;
    input_stick_x = (int8_t)limit(error, 127);
    error = aim_speed;
    error -= player_speed;
    input_stick_y = (int8_t)limit(error * 64, 127);
}
