/* A tick of the player's car, from the controls to its new place and what it meets there. car.h has
 * the units. */
#include <stdlib.h>

#include "field.h"
#include "input.h"
#include "race/maths/trig.h"
#include "travel.h"

#define ROAD_MIDDLE 128

/* As player_offset, to either side. */
#define OFF_ROAD_OFFSET 160
#define PUT_BACK_OFFSET 172 /* clear of any rival */
#define CRASH_OFFSET    (BARRIER_OFFSET - 24)

#define CRASH_TICKS 50
#define JOLT_SPEED  16 /* the verge is felt from this speed up */
#define DIGGING_IN  48 /* in 1/256 of the speed */

BEGIN_ZERO_PAGE
uint8_t player_speed;
uint8_t player_state;
uint8_t player_held;
uint8_t player_touched;
uint8_t car_ticks;
uint8_t aids;
END_ZERO_PAGE

int16_t player_offset;
uint8_t player_blocked;

static uint8_t last_state;
static uint8_t crash_ticks;

static void wait_at_barrier(void)
{
    if (player_damage == WRECKED || --crash_ticks)
        return;
    player_line = limit_to_byte(player_offset, PUT_BACK_OFFSET) + ROAD_MIDDLE;
    line_up();
}

/* The verge drags at the wheels that meet it, and grass shakes the car. */
static void jolt(void)
{
    int16_t tug;

    player_pitch += progress_fraction >> 6;
    if (last_state & PLAYER_ON_GRASS)
        return;
    player_state |= PLAYER_THUMP;
    player_pitch += player_speed >> 3;
    tug = (uint8_t)(player_speed << 1);
    if (player_offset < 0)
        tug = -tug;
    rear_sideways += tug;
}

/* The car digs in as its last wheels leave the road, or clipping a slow chicane would pay. */
static void leave_road(void)
{
    player_state |= PLAYER_OFF_ROAD;
    if (!(last_state & PLAYER_OFF_ROAD))
        forward_velocity -= mul_256ths(forward_velocity, DIGGING_IN);
}

static void ride_grass(void)
{
    uint16_t from_middle;

    player_state |= PLAYER_ON_GRASS;
    if (player_speed >= JOLT_SPEED)
        jolt();
    from_middle = abs(player_offset);
    if (from_middle >= OFF_ROAD_OFFSET)
        leave_road();
    if (from_middle >= CRASH_OFFSET && !crash_ticks) {
        player_state |= PLAYER_THUMP;
        take_blow(player_speed);
        crash_ticks = CRASH_TICKS;
        halt();
    }
}

static void meet_surroundings(void)
{
    player_offset = player_line - ROAD_MIDDLE;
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
    player_offset = 0;
    halt();
    drivetrain_start();
    chassis_start();
    line_up();
    publish_place();
}
END_ONCE

void player_drive(void)
{
    ++car_ticks;
    remember_place();
    last_state = player_state;
    player_state &= PLAYER_ON_GRASS | PLAYER_OFF_ROAD;
    player_impact = 0;
    if (player_damage == WRECKED || (player_blocked && player_gear != GEAR_REVERSE))
        brake = 255;
    player_blocked = 0;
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
        travel();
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
