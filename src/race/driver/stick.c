/* The pedals, by keys or stick, and the wheel by stick. */
#include "driver.h"
#include "outing.h"
#include "race/car/car.h"
#include "race/car/input.h"

/* The size of a stick's deflection, with the dead zone taken out and the rest stretched to the same
 * range. */
static uint8_t travel_of(uint8_t deflection)
{
    if (deflection & 0x80)
        deflection = -deflection;
    if (deflection < STICK_DEAD_ZONE)
        return 0;
    deflection -= STICK_DEAD_ZONE;
    deflection += (uint8_t)(deflection >> 3);
    if (deflection & 0x80)
        deflection = FULL_LOCK;
    return deflection;
}

static void work_pedals(void)
{
    throttle = brake = 0;
    if (input_stick_y) {
        uint8_t pedal = travel_of(input_stick_y) << 1;
        if (input_stick_y < 0)
            brake = pedal;
        else
            throttle = pedal;
    }
    if (input_keys & INPUT_THROTTLE)
        throttle = 255;
    /* Automatic gears hold a stopped car on a hill. */
    if (input_keys & INPUT_BRAKE || (!(uint8_t)(player_speed | throttle) && aids & AID_GEARS))
        brake = 255;
}

uint8_t obey_stick(void)
{
    uint8_t lock;

    work_pedals();
    lock = travel_of(input_stick_x);
    if (!lock)
        return 0;
    if (input_stick_x < 0)
        lock = -lock;
    player_steering = (int8_t)lock;
    return 1;
}
