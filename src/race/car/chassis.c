/* The forces on the player's car. It is two equal masses, one at each axle, 3 m apart, so that a
 * side force changes the velocity of its own axle alone. car.h has the units. */
#include "car.h"
#include "damage.h"
#include "input.h"
#include "outing.h"
#include "race/maths/trig.h"
#include "setup.h"
#include "track.h"

#define LEAST_GRIP 64 /* no rain, damage or weight transfer leaves an axle less */

/* Side force follows a sine of the speed at which a tyre slips sideways: it peaks at PEAK_SLIP,
 * which is 2.3 m/s, and has fallen a little by FULL_SLIP. */
#define SLIP_PER_SINE_STEP 16
#define PEAK_SLIP          (64 * SLIP_PER_SINE_STEP)
#define FULL_SLIP          (74 * SLIP_PER_SINE_STEP)
#define SQUEAL_SINE_STEPS  58 /* the tyres warn a little before the peak */

/* The steering follows a slide no further than this, which keeps the sums in range. */
#define LONGEST_SLIDE (40 * 256)

/* The share of an axle's grip that the brakes can use, in 1/256. */
#define FRONT_BRAKE_SHARE 236
#define REAR_BRAKE_SHARE  184

#define GRAVITY          21 /* the force of 128 steps of slope */
#define YAW_PER_VELOCITY 81 /* angle a tick for a step of difference between the axles, /256 */

/* The angle of the front wheels at full lock, in 1/512 radian, by speed / 4. It narrows with speed
 * so that full lock always asks a little more than the tyres can give. */
static const uint8_t lock_by_speed[32] = {255, 255, 255, 255, 255, 208, 160, 126, 102, 86, 73,
                                          64,  56,  50,  45,  41,  38,  35,  32,  30,  28, 26,
                                          25,  23,  22,  21,  20,  19,  18,  17,  16,  16};

/* With one side on the grass, and with both: what remains of the grip, in 1/256, and the drag, in
 * 1/128 of the speed. */
#define VERGE_GRIP 208
#define GRASS_GRIP 136
#define VERGE_DRAG 56
#define GRASS_DRAG 208

BEGIN_ZERO_PAGE
int16_t forward_velocity;
int16_t front_sideways;
int16_t rear_sideways;
uint8_t wheelspin;
int8_t player_pitch;
uint8_t player_tow;

static int16_t resistance; /* the forces that slow the car whichever way it rolls */
static int16_t push;       /* the force that drives it forwards */
static uint8_t grip;       /* of the axle in hand */
static uint8_t effort;     /* the part of that spent on driving or braking */
static int16_t slip;
static int16_t yaw; /* the front axle's sideways velocity less the rear's */
static uint8_t byte;
END_ZERO_PAGE

static int8_t rear_load;     /* grip that has moved from the front axle to the rear */
static uint8_t rear_sliding; /* non-zero while the rear tyres are past their peak */

/* From the wings, in 1/256 of the air's pressure. */
static uint8_t drag_factor;
static uint8_t front_wing_factor;
static uint8_t rear_wing_factor;

static uint8_t tyre_grip; /* of the front axle at rest, in this weather */

/* These change slowly, and so are worked out in turn, not in every tick. */
static uint8_t air_resistance;
static uint8_t front_grip;
static uint8_t rear_grip;
static int16_t gravity;
static int16_t full_lock; /* twice the sideways velocity that the front wheels then roll at */

BEGIN_ONCE
void chassis_start(void)
{
    front_wing_factor = WING_DOWNFORCE(outing.front_wing);
    rear_wing_factor = WING_DOWNFORCE(outing.rear_wing);
    drag_factor = WING_DRAG(outing.front_wing, outing.rear_wing);
    tyre_grip = outing.weather == WEATHER_WET ? FRONT_GRIP - WET_GRIP_LOSS : FRONT_GRIP;
    front_grip = rear_grip = tyre_grip;
}
END_ONCE

/* Damage adds drag, and takes grip from the front. */
static void feel_the_air(void)
{
    static uint8_t pressure;

    pressure = player_speed << 1;
    pressure = byte_256ths(pressure, pressure);
    air_resistance = byte_256ths(pressure, (uint8_t)(player_damage >> 2) + drag_factor);
    air_resistance -= byte_256ths(air_resistance, player_tow);
    air_resistance += ROLLING_RESISTANCE;
    if (pressure > PRESSURE_AT_LIMIT)
        pressure = PRESSURE_AT_LIMIT;
    pressure <<= 1;
    front_grip = byte_256ths(pressure, front_wing_factor) + tyre_grip;
    front_grip -= (uint8_t)(player_damage >> 3);
    rear_grip = byte_256ths(pressure, rear_wing_factor) + tyre_grip;
    rear_grip += REAR_GRIP - FRONT_GRIP;
}

static void feel_the_slope(void)
{
    byte = ((uint8_t *)ring_slope)[player_slot]; /* cc65 indexes signed bytes slowly */
    slip = mul_128ths(GRAVITY, byte);
    byte = HIGH_BYTE(angle_to_road);
    gravity = mul_128ths(slip, cosine[byte]);
}

static void find_full_lock(void)
{
    byte = player_speed >> 2;
    full_lock = mul_256ths(forward_velocity, lock_by_speed[byte]);
}

/* Takes the axle's grip at rest in `grip`, the load that has moved to it in `byte`, and its share
 * of the brakes in `effort`. Leaves its grip now, and the force of its brakes. */
static void load_axle(void)
{
    grip += byte;
    if (grip < LEAST_GRIP)
        grip = 255; /* it overflowed */
    if (player_state & PLAYER_ON_GRASS)
        grip = byte_256ths(grip, player_state & PLAYER_OFF_ROAD ? GRASS_GRIP : VERGE_GRIP);
    if (!brake) {
        effort = 0;
        return;
    }
    effort = byte_256ths(effort, brake);
    effort = byte_256ths(grip, effort);
    resistance += effort;
}

/* The sideways velocity that an axle loses in a tick, given its grip, effort and slip. */
static int16_t side_force(void)
{
    if (effort) {
        /* Near enough to what a circle of grip would leave. */
        effort -= effort >> 3;
        grip -= byte_256ths(effort, effort);
    }
    if (BEYOND(slip, PEAK_SLIP))
        slip = limit(slip, FULL_SLIP);
    byte = (uint8_t)((uint16_t)(slip + SLIP_PER_SINE_STEP / 2) >> 4);
    if ((uint8_t)(byte - SQUEAL_SINE_STEPS) <= 256 - 2 * SQUEAL_SINE_STEPS)
        player_state |= PLAYER_SKIDDING;
    return mul_128ths(grip, sine[byte]) * 2;
}

/* The castor turns the front wheels into a slide of the rear, and the aid turns them as far again,
 * up to the steering's stops at half a radian. */
static void follow_slide(void)
{
    ++rear_sliding;
    yaw = limit(rear_sideways, PEAK_SLIP);
    yaw = rear_sideways - yaw;
    yaw = limit(yaw, LONGEST_SLIDE);
    slip += yaw;
    if (aids & AID_STEERING)
        slip += yaw;
    yaw = (uint16_t)player_speed << 8;
    yaw >>= 1;
    slip = limit(slip, yaw);
}

static void steer_front_axle(void)
{
    grip = front_grip;
    byte = -rear_load;
    effort = FRONT_BRAKE_SHARE;
    load_axle();

    slip = mul_128ths(full_lock, player_steering);
    slip >>= 1;
    rear_sliding = 0;
    if (BEYOND(rear_sideways, PEAK_SLIP))
        follow_slide();
    slip = front_sideways - slip;
    front_sideways -= side_force();
}

static void apply_drive(void)
{
    effort = drive_force;
    if (aids & AID_STEERING) {
        /* The aid spends no more than three quarters of the grip, and one quarter in a slide. */
        byte = grip >> 2;
        if (!rear_sliding)
            byte = grip - byte;
        if (byte < effort)
            effort = byte;
    }
    if (grip < effort) {
        ++wheelspin;
        player_state |= PLAYER_SKIDDING;
        grip -= grip >> 2;
        effort = grip;
    }
    push = effort;
    if (player_gear == GEAR_REVERSE)
        push = -push;
}

static void drive_rear_axle(void)
{
    grip = rear_grip;
    byte = rear_load;
    effort = REAR_BRAKE_SHARE;
    load_axle();

    push = wheelspin = 0;
    if (!brake)
        apply_drive();
    slip = rear_sideways;
    rear_sideways -= side_force();
}

static void change_speed(void)
{
    forward_velocity = forward_velocity - gravity;
    forward_velocity += push;
    slip = limit(forward_velocity, resistance);
    forward_velocity = forward_velocity - slip;

    /* A sixteenth of the force moves from axle to axle, over a few ticks. */
    byte = (uint8_t)((uint16_t)(push - slip) >> 4);
    byte -= rear_load;
    byte += 2;
    rear_load += (int8_t)byte >> 2;
    player_pitch = rear_load >> 1;
}

/* Turns the car. Its velocity keeps its direction, and so turns the other way for the car. */
static void turn(void)
{
    yaw = front_sideways - rear_sideways;
    player_heading += mul_256ths(yaw, YAW_PER_VELOCITY);
    slip = mul_128ths(yaw, HIGH_BYTE(forward_velocity));
    front_sideways = front_sideways - slip;
    rear_sideways = rear_sideways - slip;
    byte = HIGH_BYTE(rear_sideways + 128);
    if (byte)
        forward_velocity += mul_128ths(yaw, byte);
    if (BEYOND(forward_velocity, MAX_SPEED * 256))
        forward_velocity = limit(forward_velocity, MAX_SPEED * 256);
}

void chassis_update(void)
{
    byte = car_ticks & 3;
    if (byte & 1)
        find_full_lock();
    else if (byte)
        feel_the_slope();
    else
        feel_the_air();

    byte = air_resistance + engine_braking;
    resistance = byte;
    if (player_state & PLAYER_ON_GRASS) {
        byte = player_speed << 1;
        resistance += byte_256ths(byte, player_state & PLAYER_OFF_ROAD ? GRASS_DRAG : VERGE_DRAG);
    }
    steer_front_axle();
    drive_rear_axle();
    change_speed();
    turn();
}
