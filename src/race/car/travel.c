#include "travel.h"

#include "field.h"
#include "outing.h"
#include "race/maths/trig.h"
#include "track.h"

/* Inside a bend, the way gets no shorter beyond this many line steps from the middle, which is
 * short of a hairpin's centre. */
#define SHORT_CUT_OFFSET 240
#define MOST_ROAD_TURN   2200 /* in a tick: a hairpin at top speed */

#define SMALL_ANGLE 8 /* heading steps */

BEGIN_ZERO_PAGE
uint8_t player_progress;
int16_t player_line;
uint16_t player_heading;
int16_t angle_to_road;
END_ZERO_PAGE

uint8_t player_last_progress;
uint8_t progress_fraction;

/* A velocity, as the car sees it or as the road does: see `rotate`. */
static int16_t ahead;
static int16_t rightwards;

static int16_t last_line;
static uint8_t line_fraction;
static uint16_t road_heading;
static int16_t road_turn; /* how much road_heading changed in the last tick */
static int16_t short_cut; /* the velocity along the centre line that the car gains by its line */

uint16_t road_heading_at(uint16_t distance)
{
    uint8_t slot = (HIGH_BYTE(distance) + player_slot) & RING_MASK;
    uint8_t first = ring_heading[slot];
    uint16_t heading = (uint16_t)first << 8;
    uint8_t bend;

    ++slot;
    slot &= RING_MASK;
    bend = ring_heading[slot];
    bend -= first;
    if (bend)
        heading += mul_bytes(bend, (uint8_t)distance);
    return heading;
}

/* Turns the velocity in `ahead` and `rightwards` clockwise. */
static void rotate(int16_t angle)
{
    uint8_t steps;
    int16_t turned_ahead;

    /* Nearly always the angle is small enough for a shear, which is quicker than the sine table and
     * finer. The 3 stands for pi. */
    if ((uint8_t)(HIGH_BYTE(angle) + SMALL_ANGLE) < 2 * SMALL_ANGLE) {
        rightwards += mul_128ths(angle * 3, HIGH_BYTE(ahead));
        return;
    }
    steps = HIGH_BYTE(angle + 128);
    turned_ahead = mul_128ths(ahead, cosine[steps]);
    turned_ahead -= mul_128ths(rightwards, sine[steps]);
    rightwards = mul_128ths(rightwards, cosine[steps]);
    rightwards += mul_128ths(ahead, sine[steps]);
    ahead = turned_ahead;
}

static void publish_line(void)
{
    uint8_t line = (uint8_t)player_line;

    if (player_line < 0)
        line = 0;
    else if (HIGH_BYTE(player_line))
        line = 255;
    car_line[player] = line;
}

void publish_place(void)
{
    uint8_t segment_high = HIGH_BYTE(player_segment);
    uint8_t speed;

    car_segment_high[player] = segment_high;
    car_segment_low[player] = (uint8_t)player_segment;
    car_progress[player] = player_progress;
    speed = HIGH_BYTE(ahead);
    if (speed & 0x80)
        speed = 0;
    car_speed[player] = speed;
    publish_line();
}

/* Moves the car along the centre line. */
static void move_along(int16_t velocity)
{
    uint8_t before = player_progress;

    velocity += progress_fraction;
    progress_fraction = (uint8_t)velocity;
    player_progress += HIGH_BYTE(velocity);
    if (velocity < 0) {
        if (before < player_progress)
            track_retreat();
    } else if (player_progress < before) {
        track_advance();
    }
}

/* A line inside a bend is shorter than the centre line, by its offset times the angle turned. In
 * these units the factor is 4 pi / 256, and 12 is near enough. */
static void take_short_cut(void)
{
    uint8_t half_offset = (uint8_t)(limit_to_byte(player_offset, SHORT_CUT_OFFSET) >> 1);
    int16_t turn = road_turn;

    if (BEYOND(turn, MOST_ROAD_TURN & ~255)) /* which is quicker than limit */
        turn = limit(turn, MOST_ROAD_TURN);
    turn *= 2;
    turn *= 2;
    short_cut = mul_128ths(turn * 3, -half_offset);
    move_along(short_cut);
}

static void find_road_heading(void)
{
    uint16_t heading = road_heading_at(player_progress);

    road_turn = heading - road_heading;
    road_heading = heading;
    angle_to_road = player_heading - heading;
}

void travel(void)
{
    int16_t leftwards;

    ahead = forward_velocity;
    rightwards = front_sideways - rear_sideways;
    rightwards >>= 1;
    rightwards += rear_sideways;
    rotate(player_heading - road_heading);

    move_along(ahead);
    short_cut = 0;
    if (road_turn)
        take_short_cut();
    find_road_heading();

    /* A line step is two progress steps long. */
    leftwards = rightwards >> 1;
    leftwards = line_fraction - leftwards;
    line_fraction = (uint8_t)leftwards;
    player_line += SIGNED_HIGH_BYTE(leftwards);
}

void halt(void)
{
    forward_velocity = front_sideways = rear_sideways = ahead = rightwards = short_cut = 0;
}

void line_up(void)
{
    find_road_heading();
    player_heading = road_heading;
    player_gear = aids & AID_ENGINE ? GEAR_FIRST : GEAR_NEUTRAL;
}

void remember_place(void)
{
    last_line = player_line;
    player_last_progress = player_progress;
}

void player_take_back_line(void)
{
    player_line = last_line;
    publish_line();
}

/* Gives the car the road's velocity in `ahead` and `rightwards`. */
static void take_contact(void)
{
    int16_t road_ahead = ahead;
    int16_t road_rightwards = rightwards;
    int16_t half_yaw;

    rotate(-angle_to_road);
    forward_velocity = ahead;
    half_yaw = front_sideways - rear_sideways;
    half_yaw >>= 1;
    front_sideways = rightwards + half_yaw;
    rear_sideways = rightwards - half_yaw;
    ahead = road_ahead;
    rightwards = road_rightwards;
    player_touched = PLAYER_THUMP;
}

void player_bump(uint8_t speed)
{
    ahead = speed;
    ahead -= SIGNED_HIGH_BYTE(short_cut);
    ahead = (uint16_t)limit_to_byte(ahead, MAX_SPEED - 2) << 8;
    take_contact();
}

void player_shove(int8_t leftwards)
{
    uint8_t speed = -(uint8_t)leftwards;

    speed <<= 1;
    rightwards = BYTE_PAIR(0, speed);
    take_contact();
}
