/* From the steering keys to the wheel, with the steering aid. */
#include <stdlib.h>

#include "driver.h"
#include "outing.h"
#include "race/car/car.h"
#include "race/car/input.h"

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

/* Takes the lock that the keys ask for, and returns what the aid makes of it. */
static int8_t assist_steering(int8_t by_keys)
{
    int16_t wanted;
    uint8_t most = FULL_LOCK;

    if (!by_keys)
        aim_line = (uint8_t)limit_to_byte(player_line - 128, 128 - ASSISTED_EDGE) ^ 128;
    else
        aim_line = by_keys < 0 ? 255 - ASSISTED_EDGE : ASSISTED_EDGE;
    wanted = steering_to_aim_line();
    if (!by_keys || (uint8_t)(HIGH_BYTE(wanted) ^ (uint8_t)by_keys) & 0x80)
        most = ASSISTED_LOCK;
    return (int8_t)limit_to_byte(wanted, most);
}

static void turn_wheel(int8_t wanted)
{
    int16_t remaining = wanted - player_steering;
    uint8_t rate = TURN_RATE;

    if (!player_steering)
        rate = FIRST_TURN;
    else if ((uint8_t)(HIGH_BYTE(remaining) ^ (uint8_t)player_steering) & 0x80)
        rate = ((uint8_t)abs(remaining) >> 2) + RETURN_RATE;
    player_steering += (int8_t)limit_to_byte(remaining, rate);
}

void driver_update(void)
{
    uint8_t wanted = 0;

    if (obey_stick())
        return;
    if (input_keys & INPUT_LEFT)
        wanted = (uint8_t)-FULL_LOCK;
    if (input_keys & INPUT_RIGHT)
        wanted += FULL_LOCK;
    if (aids & AID_STEERING &&
        (uint8_t)(HIGH_BYTE(forward_velocity) - ASSISTED_SPEED) < 128 - ASSISTED_SPEED &&
        (uint8_t)(HIGH_BYTE(angle_to_road) + ASSISTED_ANGLE) < 2 * ASSISTED_ANGLE)
        wanted = assist_steering(wanted);
    turn_wheel(wanted);
}
