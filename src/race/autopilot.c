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

/* Line steps: between the middles of two cars, and from the middle of the car to the verge. */
#define PASSING_ROOM TUNE(10,60)
#define IN_THE_WAY   TUNE(11,46)
#define EDGE_MARGIN  TUNE(12,24)

/* Gaps are in quarter segments, from the middle of a car that is a segment behind. */
#define SEGMENTS_WATCHED 24
#define FOLLOWING_GAP    TUNE(13,8)
#define PULL_OUT_SPEED   TUNE(14,20) /* it steers round a car this many speed steps before it must brake */
#define CRAWL            4  /* enough to steer round a car that has stopped */

/* Steering asks for this much or more only when the car is running wide. */
#define RUNNING_WIDE TUNE(7,170)

BEGIN_ZERO_PAGE
uint8_t autopilot_on;

static int16_t error;
static uint8_t aim_line;
static uint8_t aim_speed;
static uint8_t other; /* the car in hand */
static uint8_t index;
END_ZERO_PAGE

/* The wheel turns with the distance to the line, and with the angle between the car and the road
 * ten ticks ahead. At speed a given angle carries the car across faster, and so counts for more. */
int16_t steering_towards(uint8_t line)
{
    static int16_t offset;

    offset = line;
    offset = player_line - offset;
    offset = limit(offset, TUNE(1,83));
    offset = mul_256ths(offset, TUNE(2,152));

    error = mul_256ths(10 * 256, player_speed);
    error += player_progress;
    error = road_heading_at(error);
    error -= player_heading;
    error = mul_256ths(error >> 3, player_speed + TUNE(4,6));
    return error + offset;
}

/* Keeps aim_line clear of `other`, on the side where the car already is if there is room. */
static void make_room(void)
{
    index = car_line[other];
    if (index < EDGE_MARGIN + PASSING_ROOM ||
        (error >= 0 && index <= 255 - EDGE_MARGIN - PASSING_ROOM)) {
        index += PASSING_ROOM;
        if (aim_line < index)
            aim_line = index;
    } else {
        index -= PASSING_ROOM;
        if (index < aim_line)
            aim_line = index;
    }
}

static void watch_car(uint8_t car)
{
    static uint8_t gap;
    static uint8_t safe_speed; /* from which the car can still brake to stay behind */

    other = car;
    if (other == player)
        return;
    index = car_segment_high[other];
    error = index << 8;
    error += car_segment_low[other];
    error -= player_segment;
    ++error;
    if (error < 0)
        error += lap_segments;
    if (error == (int16_t)lap_segments)
        error = 0;
    if ((uint16_t)error >= SEGMENTS_WATCHED)
        return;
    error <<= 8;
    error += car_progress[other];
    error -= player_progress;
    if (error < 0)
        return;
    gap = HIGH_BYTE(error << 2);

    safe_speed = car_speed[other] + gap;
    safe_speed += gap < 16 ? gap : 16;
    safe_speed -= safe_speed < 2 * FOLLOWING_GAP ? safe_speed : 2 * FOLLOWING_GAP;
    if (safe_speed >= (uint8_t)(player_speed + PULL_OUT_SPEED))
        return;

    error = player_line;
    error -= car_line[other];
    make_room();
    if (gap < 4 || (uint16_t)abs(error) >= IN_THE_WAY)
        return;
    if (safe_speed < CRAWL)
        safe_speed = CRAWL;
    if (safe_speed < aim_speed)
        aim_speed = safe_speed;
}

void autopilot_drive(void)
{
    static uint8_t next;

    /* The racing line as it will be in 16 ticks. */
    error = player_speed << 4;
    error += player_progress;
    index = (HIGH_BYTE(error + 128) + player_slot) & RING_MASK;
    aim_line = ring_line[index];
    aim_speed = ring_speed[player_slot];

    /* The nearest comes last, and so has the last word. */
    next = car_ahead[player];
    watch_car(car_ahead[next]);
    watch_car(car_behind[player]);
    watch_car(next);

    error = steering_towards(aim_line);
    if ((uint16_t)abs(error) >= RUNNING_WIDE && player_speed > 24 && aim_speed >= player_speed)
        aim_speed = player_speed - TUNE(8,1);
    error += error < 0 ? -STICK_DEAD_ZONE : STICK_DEAD_ZONE + 1;
    input_stick_x = (int8_t)limit(error, 127);

    error = aim_speed;
    error -= player_speed;
    input_stick_y = (int8_t)limit(error * 64, 127);
    input_keys = 0;
}
