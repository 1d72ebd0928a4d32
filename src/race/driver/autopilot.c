/* A driver for the demo and the tests, who works the stick of input.h and knows only what a player
 * can see: the road ahead and the cars on it. */
#include <stdlib.h>

#include "driver.h"
#include "outing.h"
#include "race/car/car.h"
#include "race/car/input.h"
#include "race/car/track.h"
#include "race/traffic/proximity.h"
#include "race/traffic/tactics.h"
#include "setup.h"

#define LINE_TICKS 16 /* how far ahead it looks at the racing line */

/* Bends are tighter off the racing line. Beyond ON_LINE, each pair of line steps costs this share
 * of the speed, in 1/65,536. */
#define OFF_LINE_CAUTION 100
#define ON_LINE          12

#define VERGE_PLANS   6  /* how far ahead it watches for the verge, in plans of two ticks */
#define HAIRPIN_SPEED 28 /* slow enough for any bend */

/* Line steps: between the middles of two cars, and from the middle of the car to the verge. */
#define PASSING_ROOM 62
#define IN_THE_WAY   44
#define EDGE_MARGIN  26

/* Gaps between the middles of two cars, in eighths of a segment. */
#define ALONGSIDE     10
#define FOLLOWING_GAP 9
#define NEAR_GAP      28  /* beyond this, a gap allows half as much closing speed */
#define FAR_GAP       200 /* further than this, it takes no notice */

#define OVERLAPPING 130 /* the car_gap within which a car behind needs room */

#define PULL_OUT_SPEED 10 /* it steers round a car this many speed steps before it must brake */
#define SPEED_IN_HAND  15 /* it does so only this far below the speed for the road ahead */
#define SINGLE_FILE    66 /* it drops in behind for a bend slower than this */
#define YELLOW_SPEED   56 /* the most under a yellow flag */
#define CRAWL          4  /* enough to steer round a car that has stopped */

/* It presses a pedal half way when it is one speed step out, and fully when it is more. */
#define HALF_PEDAL 64
#define FULL_PEDAL 127

BEGIN_ZERO_PAGE
static int16_t error;
static uint8_t byte;
END_ZERO_PAGE

static int8_t stick_x;
static uint8_t aim_speed;
static uint8_t slot; /* of the ring, LINE_TICKS ahead */
static uint8_t gap;  /* to `other` */

/* Keeps aim_line clear of `other`, on the side where the car already is if there is room. */
static void make_room(void)
{
    byte = car_line[other];
    error = player_line - byte;
    if (byte < EDGE_MARGIN + PASSING_ROOM ||
        (error >= 0 && byte <= 255 - EDGE_MARGIN - PASSING_ROOM)) {
        byte += PASSING_ROOM;
        if (aim_line < byte)
            aim_line = byte;
    } else {
        byte -= PASSING_ROOM;
        if (byte < aim_line)
            aim_line = byte;
    }
}

/* Steers round `other` once it is near, and slows if it is still in the way. */
static void watch_car_ahead(void)
{
    static uint8_t safe_speed; /* from which the car can still brake to stay behind */

    if (other == car)
        return;
    byte = gap = distance_to_other();
    if (byte >= FAR_GAP)
        return;
    if (byte >= NEAR_GAP)
        byte = (uint8_t)(byte >> 1) + NEAR_GAP / 2;
    byte = (uint8_t)(byte + car_speed[other]);
    if (byte < FOLLOWING_GAP + CRAWL)
        byte = FOLLOWING_GAP + CRAWL;
    safe_speed = byte - FOLLOWING_GAP;
    byte = player_speed + PULL_OUT_SPEED;
    if (byte < safe_speed)
        return;

    /* It starts no pass on the way into a bend, which would cost it the apex. */
    byte = player_speed + SPEED_IN_HAND;
    if (gap < ALONGSIDE || ring_speed[slot] >= byte)
        make_room();
    if (safe_speed >= aim_speed)
        return;
    byte = car_line[other];
    error = player_line - byte;
    if (ring_speed[slot] < SINGLE_FILE || (uint16_t)(error + IN_THE_WAY - 1) < 2 * IN_THE_WAY - 1)
        aim_speed = safe_speed;
}

/* The nearest car comes last, and so has the last word. */
static void watch_traffic(void)
{
    car = player;
    other = car_ahead[car];
    other = car_ahead[other];
    watch_car_ahead();

    other = car_behind[car];
    if (other != car && car_gap[other] < OVERLAPPING)
        make_room();

    other = car_ahead[car];
    watch_car_ahead();
}

/* Slows for how far off the racing line the car is, and for how far off it is heading. */
static void allow_for_line(void)
{
    byte = ring_line[player_slot];
    error = player_line - byte;
    byte = (uint8_t)limit(abs(error), 255) >> 1;
    error = aim_line;
    error -= ring_line[slot];
    byte += (uint8_t)abs(error) >> 1;
    byte = byte < ON_LINE ? 0 : byte - ON_LINE;
    byte = byte_256ths(byte, OFF_LINE_CAUTION);
    byte = byte_256ths(ring_speed[player_slot], (uint8_t)~byte) + 1;
    if (outing.weather == WEATHER_WET)
        byte = byte_256ths(byte, 2 * WET_CORNERING);
    if (byte < aim_speed)
        aim_speed = byte;
}

/* Eases off if the car's drift since the last plan would soon take it off the road. */
static void watch_verge(void)
{
    static int16_t last_line;

    error = player_line - last_line;
    last_line = player_line;
    error += error;
    error *= VERGE_PLANS / 2;
    error += player_line;
    if (HIGH_BYTE(error) && player_speed > HAIRPIN_SPEED && aim_speed >= player_speed)
        aim_speed = player_speed - 1;
}

static void plan(void)
{
    error = player_speed * LINE_TICKS;
    error += player_progress;
    slot = (HIGH_BYTE(error + 128) + player_slot) & RING_MASK;
    aim_line = ring_line[slot];
    aim_speed = yellow_flag ? YELLOW_SPEED : MAX_SPEED;
    watch_traffic();
    allow_for_line();
    watch_verge();
}

/* It plans and steers in alternate ticks, to leave more time for the picture. */
void autopilot_drive(void)
{
    aids = ALL_AIDS;
    input_keys = player_gear == GEAR_REVERSE ? INPUT_GEAR_UP : 0;
    if (car_ticks & 1) {
        error = steering_to_aim_line();
        error += error < 0 ? -STICK_DEAD_ZONE : STICK_DEAD_ZONE + 1;
        stick_x = (int8_t)limit(error, FULL_LOCK);
    } else {
        plan();
    }
    input_stick_x = stick_x;

    byte = aim_speed;
    byte -= player_speed;
    if (byte & 0x80)
        byte = byte == 255 ? -HALF_PEDAL : -FULL_PEDAL;
    else if (byte)
        byte = byte == 1 ? HALF_PEDAL : FULL_PEDAL;
    input_stick_y = (int8_t)byte;
}
