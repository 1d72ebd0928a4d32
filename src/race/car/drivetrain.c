/* The player's engine, clutch and gearbox. player.h has the unit of revs, and car.h the others. */
#include "car.h"
#include "input.h"
#include "setup.h"

#define STALL_REVS     24
#define LAUNCH_REVS    144 /* the clutch slips to hold these when pulling away */
#define ROLLING_REVS   64  /* from here the car counts as under way */
#define DOWNSHIFT_REVS 142
#define REVS_RISE      10 /* in a tick, while the wheels do not hold the engine */
#define REVS_FALL      6
#define WHEELSPIN_REVS 24 /* what spinning tyres add */

#define SHIFT_TICKS     3 /* without drive */
#define CRANKING_TICKS  12
#define REVERSING_SPEED 4 /* reverse will not go in at this speed or more */

static uint8_t gear_ratio[GEAR_TOP + 1];
static const uint8_t torque_curve[] = TORQUE_CURVE;

BEGIN_ZERO_PAGE
uint8_t player_revs;
uint8_t player_gear;
uint8_t drive_force;
END_ZERO_PAGE
uint8_t engine_braking;

static uint8_t ratio;
static uint8_t wheel_revs; /* what the wheels would turn the engine at, in this gear */
static uint8_t pressed;    /* the keys that were not down in the last tick */
static uint8_t last_keys;
static uint8_t shift_ticks;
static uint8_t cranking_ticks;

BEGIN_ONCE
void drivetrain_start(void)
{
    static const uint8_t ratios[] = GEAR_RATIOS;
    uint8_t index, gear;

    index = (uint8_t)(outing.gearing << 2) + outing.gearing;
    for (gear = GEAR_FIRST; gear <= GEAR_TOP; ++gear, ++index) {
        ratio = ratios[index];
        gear_ratio[gear] = ratio;
    }
    gear_ratio[GEAR_REVERSE] = gear_ratio[GEAR_FIRST];
}
END_ONCE

static void follow_wheels(void)
{
    int16_t revs_in_32nds;

    ratio = gear_ratio[player_gear];
    revs_in_32nds = mul_256ths(forward_velocity, ratio);
    if (player_gear == GEAR_REVERSE)
        revs_in_32nds = -revs_in_32nds;
    if (revs_in_32nds < 0) {
        wheel_revs = 0;
    } else if (HIGH_BYTE(revs_in_32nds) >= 32) {
        wheel_revs = 255;
    } else {
        /* Byte by byte, since a word's shift would link a helper for this alone. */
        wheel_revs = (uint8_t)revs_in_32nds >> 5;
        wheel_revs |= (uint8_t)(HIGH_BYTE(revs_in_32nds) << 3);
    }
}

/* The automatic gearbox presses the same keys as the driver, who can still use them. */
static void choose_gear(void)
{
    if (!player_revs)
        player_gear = GEAR_NEUTRAL;
    else if (wheel_revs >= UPSHIFT_REVS || (player_gear == GEAR_NEUTRAL && throttle)) {
        if (player_gear != GEAR_REVERSE)
            pressed = INPUT_GEAR_UP;
    } else if (player_gear > GEAR_FIRST && wheel_revs < DOWNSHIFT_REVS)
        pressed = INPUT_GEAR_DOWN;
}

static void change_gear(void)
{
    if (pressed & INPUT_GEAR_UP) {
        if (player_gear == GEAR_TOP)
            return;
        ++player_gear;
    } else if (pressed & INPUT_GEAR_DOWN) {
        if (player_gear == GEAR_REVERSE ||
            (player_gear == GEAR_NEUTRAL && player_speed >= REVERSING_SPEED))
            return;
        --player_gear;
    } else
        return;
    shift_ticks = SHIFT_TICKS;
    follow_wheels();
}

/* Moves the revs towards those that the engine would settle at by itself. */
static void run_freely(uint8_t free_revs)
{
    if (!player_revs)
        return;
    if (player_revs < free_revs)
        player_revs += REVS_RISE;
    else if ((uint8_t)(player_revs - free_revs) >= REVS_FALL)
        player_revs -= REVS_FALL;
}

static void run_declutched(void)
{
    run_freely(byte_256ths(throttle, MAX_REVS - IDLE_REVS - REVS_RISE) + IDLE_REVS);
    if (player_revs || !(input_keys & INPUT_STARTER))
        return;
    player_state |= PLAYER_CRANKING;
    if (++cranking_ticks == CRANKING_TICKS) {
        cranking_ticks = 0;
        player_revs = IDLE_REVS;
    }
}

/* The clutch slips for as long as the wheels are slower than free_revs. Without the aid it does so
 * only on the throttle in a low gear; otherwise the wheels drag the engine down, or bump-start
 * it. */
static void slip_clutch(void)
{
    uint8_t free_revs = 0;

    if (aids & AID_ENGINE || (throttle && player_gear <= GEAR_FIRST + 1))
        free_revs = byte_256ths(throttle, LAUNCH_REVS - IDLE_REVS) + IDLE_REVS;
    run_freely(free_revs);
    if (wheel_revs >= free_revs && wheel_revs >= STALL_REVS)
        player_revs = wheel_revs;
    if (player_revs < STALL_REVS)
        player_revs = 0;
}

static void run_in_gear(void)
{
    if (wheel_revs < LAUNCH_REVS)
        slip_clutch();
    else
        player_revs = wheel_revs;

    if (!throttle) {
        engine_braking = byte_256ths(wheel_revs, ratio);
        engine_braking >>= 3;
    } else if (!shift_ticks) {
        uint8_t band = player_revs >> 4;
        drive_force = byte_256ths(torque_curve[band], ratio);
        /* The flywheel adds three quarters when the clutch is dropped at high revs. */
        if (wheel_revs < ROLLING_REVS && player_revs >= LAUNCH_REVS + REVS_RISE) {
            uint8_t quarter = drive_force >> 2;
            drive_force += drive_force;
            drive_force -= quarter;
        }
        if (throttle != 255)
            drive_force = byte_256ths(drive_force, throttle);
        else if (drive_force)
            --drive_force; /* which is the same, and quicker */
    }
    if (wheelspin && player_revs < MAX_REVS - WHEELSPIN_REVS)
        player_revs += WHEELSPIN_REVS;
}

void drivetrain_update(void)
{
    pressed = last_keys ^ input_keys;
    last_keys = input_keys;
    pressed &= input_keys;
    if (!player_revs && aids & AID_ENGINE)
        player_revs = IDLE_REVS;

    follow_wheels();
    if (shift_ticks)
        --shift_ticks;
    else if (aids & AID_GEARS)
        choose_gear();
    change_gear();

    drive_force = engine_braking = 0;
    if (!ratio || player_held || input_keys & INPUT_CLUTCH)
        run_declutched();
    else
        run_in_gear();
}
