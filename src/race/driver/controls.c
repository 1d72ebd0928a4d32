/* The player's controls: the driving keys and joystick, and the keys that act on the game. */
#include "controls.h"

#include "race/car/input.h"
#include "race/cockpit/cockpit.h"
#include "race/machine/devices.h"
#include "race/machine/video.h"
#include "race/rules/board.h"

static uint8_t was_held;
static uint8_t pressed;

BEGIN_ONCE
void controls_start(void)
{
    was_held = 0xFF; /* so that a key still down from the menus does nothing */
    joystick_start();
}
END_ONCE

/* Returns non-zero if the pause key has just gone down. */
static uint8_t obey_keys(void)
{
    static uint8_t held;

    held = keyboard_scan();
    if (held == was_held)
        return 0;
    pressed = ~was_held;
    pressed &= held;
    was_held = held;
    if (pressed & COMMAND_SOUND)
        outing.volume ^= MUTED;
    if (pressed & COMMAND_RETIRE)
        outing.end = flag_is_out ? END_FINISHED : END_RETIRED;
    return pressed & COMMAND_PAUSE;
}

static void pause(void)
{
    sound_stop();
    dashboard_show_paused();
    do {
        /* Looking no more often than while driving lets a key finish bouncing. */
        pressed = fields + FIELDS_PER_TICK;
        while (pressed != fields)
            ;
    } while (!obey_keys() && !outing.end);
    clock_resync();
}

void controls_read(void)
{
    if (obey_keys())
        pause();
    if (outing.use_joystick) {
        joystick_poll();
        pressed = joystick_buttons();
        input_keys |= pressed;
    }
}
