/* The player's controls: the driving keys and joystick, and the keys that act on the game. */
#include "cockpit.h"
#include "devices.h"
#include "input.h"
#include "outing.h"

BEGIN_ONCE
void cockpit_start(void)
{
    devices_start();
}
END_ONCE

void controls_read(void)
{
    if (outing.mode == MODE_DEMO) {
        if (keyboard_touched())
            outing.end = END_RETIRED;
        return;
    }
    if (keyboard_scan() & COMMAND_RETIRE)
        outing.end = END_RETIRED;
    joystick_poll();
    input_keys |= joystick_buttons();
}

void sound_update(void)
{
}

void sound_stop(void)
{
}

void dashboard_update(void)
{
}
