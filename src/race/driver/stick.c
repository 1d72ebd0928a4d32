/* The pedals, by keys or stick, and the wheel by stick. */
#include "driver.h"
#include "outing.h"
#include "race/car/car.h"
#include "race/car/input.h"

BEGIN_ZERO_PAGE
static int8_t side; /* a deflection */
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

uint8_t obey_stick(void)
{
    work_pedals();
    side = input_stick_x;
    read_stick();
    if (rate) {
        if (side < 0)
            rate = -rate;
        player_steering = (int8_t)rate;
    }
    return rate;
}
