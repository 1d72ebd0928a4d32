/* The forces on the player's car. It is two equal masses, one at each axle, 3 m apart, so that a
 * side force changes the velocity of its own axle alone. car.h has the units. */
#include "car.h"
#include "outing.h"
#include "track.h"
#include "trig.h"

/* The most force that an axle's tyres give at rest. The rear ones are wider. */
#define FRONT_GRIP 166
#define REAR_GRIP  181

/* Side force follows a sine of the speed at which a tyre slips sideways: it peaks at PEAK_SLIP,
 * which is 2.3 m/s, and has fallen a little by FULL_SLIP. */
#define SLIP_PER_SINE_STEP 16
#define PEAK_SLIP          (64 * SLIP_PER_SINE_STEP)
#define FULL_SLIP          (74 * SLIP_PER_SINE_STEP)
#define SQUEAL_SINE_STEPS  58 /* the tyres warn a little before the peak */

/* The share of an axle's grip that the brakes, or the assisted throttle, can use, in 1/256. */
#define FRONT_BRAKE_SHARE    236
#define REAR_BRAKE_SHARE     184
#define ASSISTED_DRIVE_SHARE 200

#define ROLLING_RESISTANCE 4
#define BODY_DRAG          45  /* in 1/256 of air_pressure */
#define BODY_DOWNFORCE     20  /* likewise */
#define PRESSURE_AT_LIMIT  127 /* at 118 mph the car is down on its springs, and gains no grip */
#define GRAVITY            21  /* the force of 128 steps of slope */
#define YAW_PER_VELOCITY   81  /* angle a tick for a step of difference between the axles, /256 */
#define MAX_VELOCITY       (126 * 256)

/* The angle of the front wheels at full lock, in 1/512 radian, by speed / 4. It narrows with speed
 * so that full lock always asks a little more than the tyres can give. */
static const uint8_t lock_by_speed[32] = {255, 255, 255, 255, 255, 208, 160, 126, 102, 86, 73,
                                          64,  56,  50,  45,  41,  38,  35,  32,  30,  28, 26,
                                          25,  23,  22,  21,  20,  19,  18,  17,  16,  16};

/* By surface: road, one side on the grass, and both. In 1/256 of the grip, and 1/128 of the speed.
 */
static const uint8_t surface_grip[3] = {255, 208, 136};
static const uint8_t surface_drag[3] = {0, 56, 208};

BEGIN_ZERO_PAGE
int16_t forward_velocity;
int16_t front_sideways;
int16_t rear_sideways;
uint8_t wheelspin;
int8_t player_pitch;
uint8_t player_tow;

static uint8_t surface;
static uint8_t air_pressure; /* speed * speed / 64 */
static int16_t resistance;   /* the forces that slow the car whichever way it rolls */
static int16_t push;         /* the forces that send it forwards */
static int8_t rear_load;     /* grip that has moved from the front axle to the rear */
static uint8_t grip;         /* of the axle in hand */
static uint8_t effort;       /* the part of that spent on driving or braking */
static int16_t slip;
static int16_t yaw; /* the front axle's sideways velocity less the rear's */
static uint8_t index;
END_ZERO_PAGE

static uint8_t drag_factor;
static uint8_t front_downforce;
static uint8_t rear_downforce;

BEGIN_ONCE
void chassis_start(void)
{
    front_downforce = outing.front_wing * 3 + BODY_DOWNFORCE;
    rear_downforce = outing.rear_wing * 3 + BODY_DOWNFORCE;
    drag_factor = ((outing.rear_wing * 3 + outing.front_wing) >> 2) + BODY_DRAG;
}
END_ONCE

/* Adds downforce to `grip`, and allows for the surface. */
static void load_axle(uint8_t downforce)
{
    effort = byte_256ths(air_pressure, downforce);
    grip += effort;
    if (grip < effort)
        grip = 255;
    grip = byte_256ths(grip, surface_grip[surface]);
}

static void brake_axle(uint8_t share)
{
    effort = byte_256ths(brake, share);
    effort = byte_256ths(grip, effort);
    resistance += effort;
}

/* The sideways velocity that an axle loses in a tick, given its grip, effort and slip. */
static int16_t side_force(void)
{
    /* Near enough to what a circle of grip would leave. */
    effort -= effort >> 3;
    grip -= byte_256ths(effort, effort);
    slip = limit(slip, FULL_SLIP);
    index = (uint8_t)((uint16_t)(slip + SLIP_PER_SINE_STEP / 2) >> 4);
    if ((uint8_t)(index - SQUEAL_SINE_STEPS) <= 256 - 2 * SQUEAL_SINE_STEPS)
        player_state |= PLAYER_SKIDDING;
    return mul_128ths(grip << 1, sine[index]);
}

static void feel_the_air(void)
{
    index = player_speed << 1;
    air_pressure = byte_256ths(index, index);
    effort = byte_256ths(air_pressure, drag_factor);
    effort -= byte_256ths(effort, player_tow);
    effort += ROLLING_RESISTANCE;
    resistance = effort;
    if (surface)
        resistance += byte_256ths(index, surface_drag[surface]);
    if (air_pressure > PRESSURE_AT_LIMIT)
        air_pressure = PRESSURE_AT_LIMIT;
}

static void steer_front_axle(void)
{
    grip = FRONT_GRIP;
    grip -= rear_load;
    load_axle(front_downforce);
    brake_axle(FRONT_BRAKE_SHARE);

    /* The castor turns the front wheels into a slide of the rear, and the aid as far again. */
    yaw = limit(rear_sideways, PEAK_SLIP);
    yaw = rear_sideways - yaw;
    yaw *= 2;
    if (aids & AID_STEERING)
        yaw *= 2;

    index = player_speed >> 2;
    slip = mul_256ths(forward_velocity, lock_by_speed[index]);
    slip = mul_128ths(slip, player_steering);
    slip += yaw;
    slip = limit(slip, player_speed << 8) >> 1;
    slip = front_sideways - slip;
    front_sideways -= side_force();
}

static void drive_rear_axle(void)
{
    grip = REAR_GRIP + rear_load;
    load_axle(rear_downforce);
    brake_axle(REAR_BRAKE_SHARE);

    wheelspin = 0;
    push = 0;
    if (!brake) {
        effort = drive_force;
        if (aids & AID_STEERING) {
            index = byte_256ths(grip, ASSISTED_DRIVE_SHARE);
            if (index < effort)
                effort = index;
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
    slip = rear_sideways;
    rear_sideways -= side_force();
}

static void change_speed(void)
{
    index = ((uint8_t *)ring_slope)[player_slot]; /* cc65 indexes signed bytes slowly */
    slip = mul_128ths(GRAVITY, index);
    index = HIGH_BYTE(angle_to_road);
    slip = mul_128ths(slip, cosine[index]);
    forward_velocity -= slip;
    forward_velocity += push;
    slip = limit(forward_velocity, resistance);
    forward_velocity -= slip;

    /* The weight takes a few ticks to move. */
    push -= slip;
    push >>= 4;
    index = (uint8_t)push - rear_load;
    index += 2;
    rear_load += (int8_t)index >> 2;
    player_pitch = rear_load >> 1;
}

/* Turns the car. Its velocity keeps its direction, and so turns the other way as the car sees it.
 */
static void turn(void)
{
    yaw = front_sideways - rear_sideways;
    player_heading += mul_256ths(yaw, YAW_PER_VELOCITY);
    slip = mul_128ths(yaw, HIGH_BYTE(forward_velocity));
    front_sideways -= slip;
    rear_sideways -= slip;
    slip = mul_128ths(yaw, HIGH_BYTE(rear_sideways + 128));
    forward_velocity += slip;
    forward_velocity = limit(forward_velocity, MAX_VELOCITY);
}

void chassis_update(void)
{
    surface = 0;
    if (player_state & PLAYER_ON_GRASS)
        ++surface;
    if (player_state & PLAYER_OFF_ROAD)
        ++surface;

    feel_the_air();
    steer_front_axle();
    drive_rear_axle();
    change_speed();
    turn();
}
