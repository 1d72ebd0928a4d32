/* From the keys and the stick to the pedals and the steering wheel, with the steering aid. */
#include <stdlib.h>

#include "car.h"
#include "input.h"
#include "outing.h"

#define FULL_LOCK 127

/* How far the wheel moves in a tick. A key's first tick takes up the slack. On its way
 * back it also covers a quarter of what remains, so that tapping a key holds a steady part lock. */
#define FIRST_TURN  20
#define TURN_RATE   10
#define RETURN_RATE 4

/* With the aid, a steering key turns the wheel no further than leads to this line, or its mirror
 * image. The aid's own steering, along the road, is too weak for any real bend. */
#define ASSISTED_EDGE 36
#define ASSISTED_LOCK 20

/* It leaves the driver free to manoeuvre: below this speed, or this many heading steps from the
 * road's. */
#define ASSISTED_SPEED 8
#define ASSISTED_ANGLE 48

BEGIN_ZERO_PAGE
uint8_t input_keys;
int8_t input_stick_x;
int8_t input_stick_y;
uint8_t throttle;
uint8_t brake;
int8_t player_steering;

static int8_t side; /* a stick's deflection, or the steering key that is down: -1, 1, or 0 */
static int16_t wanted;
static uint8_t rate;
END_ZERO_PAGE

/* Takes the dead zone out of a stick's deflection in `side`, and stretches the rest to the same
 * range. Leaves its size in `rate`. */
static void read_stick(void)
{
    rate = side;
    if (side < 0)
        rate = -rate;
    if (rate <= STICK_DEAD_ZONE) {
        rate = 0;
        return;
    }
    rate -= STICK_DEAD_ZONE;
    rate += rate >> 3;
    if (rate > FULL_LOCK)
        rate = FULL_LOCK;
}

static void work_pedals(void)
{
    throttle = brake = 0;
    side = input_stick_y;
    read_stick();
    if (side < 0)
        brake = rate << 1;
    else
        throttle = rate << 1;
    if (input_keys & INPUT_THROTTLE)
        throttle = 255;
    /* Automatic gears hold a stopped car on a hill. */
    if (input_keys & INPUT_BRAKE || (!player_speed && !throttle && aids & AID_GEARS))
        brake = 255;
}

static void assist_steering(void)
{
    if (side)
        aim_line = side < 0 ? 255 - ASSISTED_EDGE : ASSISTED_EDGE;
    else
        aim_line = (uint8_t)(limit(player_line - 128, 128 - ASSISTED_EDGE) + 128);
    wanted = steering_to_aim_line();
    rate = FULL_LOCK;
    if (!side || (uint8_t)(HIGH_BYTE(wanted) ^ (uint8_t)side) & 0x80)
        rate = ASSISTED_LOCK;
    wanted = limit(wanted, rate);
}

static void steer_by_keys(void)
{
    wanted = side = 0;
    if (input_keys & INPUT_LEFT) {
        --side;
        wanted -= FULL_LOCK;
    }
    if (input_keys & INPUT_RIGHT) {
        ++side;
        wanted += FULL_LOCK;
    }
    if (aids & AID_STEERING && SIGNED_HIGH_BYTE(forward_velocity) >= ASSISTED_SPEED &&
        (uint8_t)(HIGH_BYTE(angle_to_road) + ASSISTED_ANGLE) < 2 * ASSISTED_ANGLE)
        assist_steering();

    wanted -= player_steering;
    rate = TURN_RATE;
    if (!player_steering)
        rate = FIRST_TURN;
    else if ((int8_t)(SIGNED_HIGH_BYTE(wanted) ^ player_steering) < 0)
        rate = ((uint8_t)abs(wanted) >> 2) + RETURN_RATE;
    player_steering += (int8_t)limit(wanted, rate);
}

void driver_update(void)
{
    work_pedals();
    side = input_stick_x;
    read_stick();
    if (!rate) {
        steer_by_keys();
        return;
    }
    if (side < 0)
        rate = -rate;
    player_steering = (int8_t)rate;
}
