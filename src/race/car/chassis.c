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

/* With one side on the grass, and with both: what remains of the grip, in 1/256. */
#define VERGE_GRIP 208
#define GRASS_GRIP 136
#define VERGE_DRAG 56 /* in 1/128 of the speed */

BEGIN_ZERO_PAGE
int16_t forward_velocity;
int16_t front_sideways;
int16_t rear_sideways;
uint8_t wheelspin;
int8_t player_pitch;
uint8_t player_tow;
END_ZERO_PAGE

static int16_t resistance; /* the forces that slow the car whichever way it rolls */
static int16_t push;       /* the force that drives it forwards */

/* Of the axle in hand. */
static uint8_t grip;
static uint8_t effort; /* the part of its grip that is spent on driving or braking */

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
    uint8_t pressure;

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
    uint8_t slope = ((uint8_t *)ring_slope)[player_slot]; /* cc65 indexes signed bytes slowly */
    int16_t along_road = mul_128ths(GRAVITY, slope);
    uint8_t angle = HIGH_BYTE(angle_to_road);

    gravity = mul_128ths(along_road, cosine[angle]);
}

static void find_full_lock(void)
{
    uint8_t band = player_speed >> 2;

    full_lock = mul_256ths(forward_velocity, lock_by_speed[band]);
}

static void resist(uint8_t force)
{
    resistance += force;
}

/* Takes an axle in hand, given its grip with the load that has moved to it. */
static void load_axle(uint8_t brake_share, uint8_t loaded_grip)
{
    grip = loaded_grip;
    if (grip < LEAST_GRIP)
        grip = 255; /* it overflowed */
    if (player_state & PLAYER_ON_GRASS)
        grip = byte_256ths(grip, player_state & PLAYER_OFF_ROAD ? GRASS_GRIP : VERGE_GRIP);
    if (!brake) {
        effort = 0;
        return;
    }
    effort = byte_256ths(brake_share, brake);
    effort = byte_256ths(grip, effort);
    resist(effort);
}

/* The sideways velocity that the axle in hand loses in a tick. */
static int16_t side_force(int16_t slip)
{
    uint8_t sine_steps;

    if (effort) {
        /* Near enough to what a circle of grip would leave. */
        effort -= effort >> 3;
        grip -= byte_256ths(effort, effort);
    }
    if (BEYOND(slip, PEAK_SLIP))
        slip = limit(slip, FULL_SLIP);
    slip += SLIP_PER_SINE_STEP / 2;
    sine_steps = SIXTEENTHS(slip);
    if ((uint8_t)(sine_steps - SQUEAL_SINE_STEPS) <= 256 - 2 * SQUEAL_SINE_STEPS)
        player_state |= PLAYER_SKIDDING;
    return mul_128ths(grip, sine[sine_steps]) * 2;
}

/* The castor turns the front wheels into a slide of the rear, and the aid turns them as far again,
 * up to the steering's stops at half a radian. */
static int16_t follow_slide(int16_t steered)
{
    int16_t slide = limit(rear_sideways, PEAK_SLIP);
    uint16_t at_stops = (uint16_t)player_speed << 8;

    slide = rear_sideways - slide;
    slide = limit(slide, LONGEST_SLIDE);
    if (aids & AID_STEERING)
        slide *= 2;
    steered += slide;
    return limit(steered, at_stops >> 1);
}

static void steer_front_axle(void)
{
    int16_t steered; /* the sideways velocity that the wheels would roll at */

    load_axle(FRONT_BRAKE_SHARE, front_grip - (uint8_t)rear_load);
    steered = mul_128ths(full_lock, player_steering);
    steered >>= 1;
    rear_sliding = 0;
    if (BEYOND(rear_sideways, PEAK_SLIP)) {
        ++rear_sliding;
        steered = follow_slide(steered);
    }
    front_sideways -= side_force(front_sideways - steered);
}

static void apply_drive(void)
{
    effort = drive_force;
    if (aids & AID_STEERING) {
        /* The aid spends no more than three quarters of the grip, and one quarter in a slide. */
        uint8_t most = grip >> 2;
        if (!rear_sliding)
            most = grip - most;
        if (most < effort)
            effort = most;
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
    load_axle(REAR_BRAKE_SHARE, rear_grip + (uint8_t)rear_load);
    push = wheelspin = 0;
    if (!brake)
        apply_drive();
    rear_sideways -= side_force(rear_sideways);
}

static void change_speed(void)
{
    int16_t slowing;
    uint8_t transfer;

    forward_velocity = forward_velocity - gravity;
    forward_velocity += push;
    slowing = limit(forward_velocity, resistance);
    forward_velocity = forward_velocity - slowing;

    /* A sixteenth of the force moves from axle to axle, over a few ticks. */
    push -= slowing;
    transfer = SIXTEENTHS(push);
    transfer -= rear_load;
    transfer += 2;
    rear_load += (int8_t)transfer >> 2;
    player_pitch = rear_load >> 1;
}

/* Turns the car. Its velocity keeps its direction, and so turns the other way for the car. */
static void turn(void)
{
    int16_t yaw = front_sideways - rear_sideways;
    int16_t swing;
    uint8_t drift;

    player_heading += mul_256ths(yaw, YAW_PER_VELOCITY);
    swing = mul_128ths(yaw, HIGH_BYTE(forward_velocity));
    front_sideways = front_sideways - swing;
    rear_sideways = rear_sideways - swing;
    drift = HIGH_BYTE(rear_sideways + 128);
    if (drift)
        forward_velocity += mul_128ths(yaw, drift);
    if (BEYOND(forward_velocity, MAX_SPEED * 256))
        forward_velocity = limit(forward_velocity, MAX_SPEED * 256);
}

/* With the whole car off the road, drag grows with the square of the speed, so that no short cut is
 * quicker than the bend. */
static void find_resistance(void)
{
    uint8_t on_road = air_resistance + engine_braking;
    uint8_t doubled_speed;

    resistance = on_road;
    if (!(player_state & PLAYER_ON_GRASS))
        return;
    doubled_speed = player_speed << 1;
    resist(byte_256ths(doubled_speed, VERGE_DRAG));
    if (player_state & PLAYER_OFF_ROAD) {
        uint8_t ploughing = byte_256ths(doubled_speed, doubled_speed);
        resist(ploughing);
        resist(ploughing);
    }
}

void chassis_update(void)
{
    if (car_ticks & 1)
        find_full_lock();
    else if (car_ticks & 2)
        feel_the_slope();
    else
        feel_the_air();

    find_resistance();
    steer_front_axle();
    drive_rear_axle();
    change_speed();
    turn();
}
