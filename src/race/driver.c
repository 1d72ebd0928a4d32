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

BEGIN_ZERO_PAGE
uint8_t input_keys;
int8_t input_stick_x;
int8_t input_stick_y;
uint8_t throttle;
uint8_t brake;
int8_t player_steering;

static int8_t side; /* of the steering key that is down: -1, 1, or 0 for none */
static int16_t wanted;
static uint8_t rate;
END_ZERO_PAGE

/* Takes the dead zone out of a stick's deflection, and stretches the rest to the same range. */
static void read_stick(int8_t deflection)
{
    wanted = deflection;
    wanted -= limit(wanted, STICK_DEAD_ZONE);
    wanted += wanted >> 3;
    wanted = limit(wanted, FULL_LOCK);
}

static void work_pedals(void)
{
    throttle = brake = 0;
    read_stick(input_stick_y);
    rate = (uint8_t)wanted << 1;
    if (wanted >= 0)
        throttle = rate;
    else
        brake = -rate;
    if (input_keys & INPUT_THROTTLE)
        throttle = 255;
    /* Automatic gears hold a stopped car on a hill. */
    if (input_keys & INPUT_BRAKE || (!(throttle | player_speed) && aids & AID_GEARS))
        brake = 255;
}

static void assist_steering(void)
{
    if (side)
        rate = side < 0 ? 255 - ASSISTED_EDGE : ASSISTED_EDGE;
    else
        rate = (uint8_t)(limit(player_line - 128, 128 - ASSISTED_EDGE) + 128);
    wanted = steering_towards(rate);
    rate = FULL_LOCK;
    if (!side || (int8_t)(side ^ SIGNED_HIGH_BYTE(wanted)) < 0)
        rate = ASSISTED_LOCK;
    wanted = limit(wanted, rate);
}

static void steer_by_keys(void)
{
    side = 0;
    if (input_keys & INPUT_LEFT) {
        --side;
        wanted -= FULL_LOCK;
    }
    if (input_keys & INPUT_RIGHT) {
        ++side;
        wanted += FULL_LOCK;
    }
    if (aids & AID_STEERING && player_speed && (uint8_t)(HIGH_BYTE(angle_to_road) + 48) < 96)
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
    read_stick(input_stick_x);
    if (wanted)
        player_steering = (int8_t)wanted;
    else
        steer_by_keys();
}
