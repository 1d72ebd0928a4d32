#include "pilot.h"

#include "outing.h"
#include "race/car/car.h"
#include "race/car/field.h"
#include "race/car/input.h"
#include "race/driver/driver.h"

uint8_t autopilot_on;
struct inputs last_inputs;

void pilot_plan(void)
{
    uint8_t ahead = car_ahead[player];

    if (outing.mode == MODE_PRACTICE && car_status[ahead] & STATUS_GUEST)
        car_ahead[player] = player;
    autopilot_drive();
    car_ahead[player] = ahead;
}

void pilot_tick(void (*tick)(void))
{
    aids = outing.aids;
    if (autopilot_on)
        pilot_plan();
    last_inputs.aids = aids;
    last_inputs.keys = input_keys;
    last_inputs.stick_x = input_stick_x;
    last_inputs.stick_y = input_stick_y;
    tick();
    if (autopilot_on)
        input_stick_x = input_stick_y = 0;
}
