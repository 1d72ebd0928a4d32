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

static int8_t side; /* the steering key that is down: -1, 1, or 0 */

BEGIN_ZERO_PAGE
static int16_t wanted;
static uint8_t rate;
END_ZERO_PAGE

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

void driver_update(void)
{
    if (obey_stick())
        return;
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
