/* The player's car in the world: a tick from the controls to its new place, and what it meets
 * there. car.h has the units. */
#include <stdlib.h>

#include "car.h"
#include "damage.h"
#include "field.h"
#include "input.h"
#include "race/maths/trig.h"
#include "track.h"

#define ROAD_MIDDLE 128
/* Line steps from the middle of the road to the middle of the car. */
#define OFF_ROAD_OFFSET 160
#define PUT_BACK_OFFSET 172 /* clear of any rival */
#define CRASH_OFFSET    (BARRIER_OFFSET - 24)
/* Inside a bend, the way gets no shorter beyond this, which is short of a hairpin's centre. */
#define SHORT_CUT_OFFSET 240
#define MOST_ROAD_TURN   2200 /* in a tick: a hairpin at top speed */

#define SMALL_ANGLE 8 /* heading steps */

#define CRASH_TICKS 50
#define JOLT_SPEED  16 /* the verge is felt from this speed up */

BEGIN_ZERO_PAGE
uint8_t player_progress;
int16_t player_line;
uint16_t player_heading;
uint8_t player_speed;
uint8_t player_state;
uint8_t player_held;
uint8_t player_touched;
uint8_t car_ticks;
uint8_t aids;
uint16_t distance;
int16_t angle_to_road;

/* A velocity, as the car sees it or as the road does: see `rotate`. */
static int16_t ahead;
static int16_t rightwards;
static int16_t offset; /* to the left of the middle of the road, in line steps */
static int16_t step;
static uint8_t index;
END_ZERO_PAGE

uint8_t player_last_progress;
static int16_t last_line;
static uint8_t progress_fraction;
static uint8_t line_fraction;
static uint16_t road_heading;
static int16_t road_turn; /* how much road_heading changed in the last tick */
static int16_t short_cut; /* the velocity along the centre line that the car gains by its line */
static uint8_t last_state;
static uint8_t crash_ticks;

uint16_t road_heading_at_distance(void)
{
    static uint8_t first;

    index = (HIGH_BYTE(distance) + player_slot) & RING_MASK;
    first = ring_heading[index];
    ++index;
    index &= RING_MASK;
    index = ring_heading[index];
    index -= first;
    step = (uint16_t)first << 8;
    if (index)
        step += mul_bytes(index, (uint8_t)distance);
    return step;
}

/* Turns the velocity in `ahead` and `rightwards` clockwise, by the angle in `step`. */
static void rotate(void)
{
    /* Nearly always the angle is small enough for a shear, which is quicker than the sine table and
     * finer. The 3 stands for pi. */
    if ((uint8_t)(HIGH_BYTE(step) + SMALL_ANGLE) < 2 * SMALL_ANGLE) {
        rightwards += mul_128ths(step * 3, HIGH_BYTE(ahead));
        return;
    }
    index = HIGH_BYTE(step + 128);
    step = mul_128ths(ahead, cosine[index]);
    step -= mul_128ths(rightwards, sine[index]);
    rightwards = mul_128ths(rightwards, cosine[index]);
    rightwards += mul_128ths(ahead, sine[index]);
    ahead = step;
}

static void publish_line(void)
{
    index = (uint8_t)player_line;
    if (HIGH_BYTE(player_line))
        index = ~HIGH_BYTE(player_line) & 0x80 ? 255 : 0;
    car_line[player] = index;
}

static void publish_place(void)
{
    car_segment_low[player] = (uint8_t)player_segment;
    index = HIGH_BYTE(player_segment);
    car_segment_high[player] = index;
    car_progress[player] = player_progress;
    publish_line();
    index = HIGH_BYTE(ahead);
    if (index & 0x80)
        index = 0;
    car_speed[player] = index;
}

/* Moves the car along the centre line, by the velocity in `step`. */
static void move_along(void)
{
    step += progress_fraction;
    progress_fraction = (uint8_t)step;
    index = player_progress;
    player_progress += HIGH_BYTE(step);
    if (step < 0) {
        if (index < player_progress)
            track_retreat();
    } else if (player_progress < index) {
        track_advance();
    }
}

/* A line inside a bend is shorter than the centre line, by its offset times the angle turned. In
 * these units the factor is 4 pi / 256, and 12 is near enough. */
static void take_short_cut(void)
{
    step = limit(offset, SHORT_CUT_OFFSET);
    step >>= 1;
    index = (uint8_t)step;
    step = limit(road_turn, MOST_ROAD_TURN) * 4;
    step = short_cut = mul_128ths(step * 3, -index);
    move_along();
}

static void find_road_heading(void)
{
    distance = player_progress;
    step = road_heading_at_distance();
    road_turn = step - road_heading;
    road_heading = step;
    angle_to_road = player_heading - step;
}

static void move(void)
{
    ahead = forward_velocity;
    rightwards = front_sideways - rear_sideways;
    rightwards >>= 1;
    rightwards += rear_sideways;
    step = player_heading - road_heading;
    rotate();

    step = ahead;
    move_along();
    short_cut = 0;
    if (road_turn)
        take_short_cut();
    find_road_heading();

    /* A line step is two progress steps long. */
    step = rightwards;
    step >>= 1;
    step = line_fraction - step;
    line_fraction = (uint8_t)step;
    player_line += SIGNED_HIGH_BYTE(step);
}

static void stop(void)
{
    forward_velocity = front_sideways = rear_sideways = ahead = rightwards = short_cut = 0;
}

/* Leaves the car ready to drive along the road. */
static void line_up(void)
{
    find_road_heading();
    player_heading = road_heading;
    player_gear = aids & AID_ENGINE ? GEAR_FIRST : GEAR_NEUTRAL;
}

static void wait_at_barrier(void)
{
    if (player_damage == WRECKED || --crash_ticks)
        return;
    player_line = limit(offset, PUT_BACK_OFFSET) + ROAD_MIDDLE;
    line_up();
}

/* The verge drags at the wheels that meet it, and grass shakes the car. */
static void jolt(void)
{
    player_pitch += progress_fraction >> 6;
    if (last_state & PLAYER_ON_GRASS)
        return;
    player_state |= PLAYER_THUMP;
    player_pitch += player_speed >> 3;
    step = player_speed << 1;
    if (offset < 0)
        step = -step;
    rear_sideways += step;
}

static void ride_grass(void)
{
    player_state |= PLAYER_ON_GRASS;
    if (player_speed >= JOLT_SPEED)
        jolt();
    step = abs(offset);
    if ((uint16_t)step >= OFF_ROAD_OFFSET)
        player_state |= PLAYER_OFF_ROAD;
    if ((uint16_t)step >= CRASH_OFFSET && !crash_ticks) {
        player_state |= PLAYER_THUMP;
        take_blow(player_speed);
        crash_ticks = CRASH_TICKS;
        stop();
    }
}

static void meet_surroundings(void)
{
    offset = player_line - ROAD_MIDDLE;
    if (HIGH_BYTE(player_line))
        ride_grass();
    if ((uint8_t)(HIGH_BYTE(angle_to_road) + QUARTER_TURN) & 0x80)
        player_state |= PLAYER_WRONG_WAY;
}

BEGIN_ONCE
void player_start(void)
{
    aids = outing.aids;
    player_progress = car_progress[player];
    player_line = car_line[player];
    player_speed = player_state = player_revs = crash_ticks = 0;
    player_steering = 0;
    player_damage = 0;
    offset = 0;
    stop();
    drivetrain_start();
    chassis_start();
    line_up();
    publish_place();
}
END_ONCE

void player_drive(void)
{
    ++car_ticks;
    last_line = player_line;
    player_last_progress = player_progress;
    last_state = player_state;
    player_state &= PLAYER_ON_GRASS | PLAYER_OFF_ROAD;
    player_impact = 0;
    if (player_damage == WRECKED)
        brake = 255;
    if (!crash_ticks) {
        drivetrain_update();
        if (!player_held)
            chassis_update();
    }
    player_state &= PLAYER_SKIDDING | PLAYER_CRANKING;
    player_state |= player_touched;
    player_touched = 0;
    if (crash_ticks)
        wait_at_barrier();
    else
        move();
    meet_surroundings();
    if (crash_ticks || player_damage == WRECKED) {
        player_state |= PLAYER_CRASHED;
        player_revs = 0;
    }
    player_speed = HIGH_BYTE(forward_velocity);
    if (player_speed & 0x80)
        player_speed = HIGH_BYTE(-forward_velocity);
    publish_place();
}

/* Gives the car the road's velocity in `ahead` and `rightwards`. */
static void take_contact(void)
{
    static int16_t road_ahead;
    static int16_t road_rightwards;

    road_ahead = ahead;
    road_rightwards = rightwards;
    step = -angle_to_road;
    rotate();
    forward_velocity = ahead;
    step = front_sideways - rear_sideways;
    step >>= 1;
    front_sideways = rightwards + step;
    rear_sideways = rightwards - step;
    ahead = road_ahead;
    rightwards = road_rightwards;
    player_touched = PLAYER_THUMP;
}

void player_take_back_line(void)
{
    player_line = last_line;
    publish_line();
}

void player_bump(uint8_t speed)
{
    ahead = speed;
    ahead -= SIGNED_HIGH_BYTE(short_cut);
    ahead = (uint16_t)limit(ahead, MAX_SPEED - 2) << 8;
    take_contact();
}

void player_shove(int8_t leftwards)
{
    rightwards = leftwards;
    rightwards = -rightwards * 512;
    take_contact();
}
