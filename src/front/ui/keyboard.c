#include "keyboard.h"

#include <stdlib.h>

#include "front/storage/kept.h"
#include "os.h"
#include "sound.h"

/* In video fields. Only directions repeat, so a held RETURN never runs through several screens. */
#define REPEAT_DELAY  20
#define REPEAT_PERIOD 4

#define STICK_THRESHOLD 64 /* of 127 */

/* An empty port may read hard over. Nobody holds a stick there for this many repeats. */
#define MOST_REPEATS 48

#define KEYBOARD_BUFFER 0
#define SHIFT_KEY       0x00
#define CTRL_KEY        0x01

uint8_t stick_is_present, pressed_on_stick;
uint16_t idle_fields;

/* A button that is already held when the front end starts counts only once it has been let go. */
static uint8_t buttons_before = 3;
static uint8_t direction_before, fields_to_repeat, repeats;

void keyboard_start(void)
{
    osbyte(OS_CURSOR_KEYS, 1, 0);
    osbyte(OS_FUNCTION_KEYS, 0, 0);
    osbyte(OS_REPEAT_DELAY, 0, 0);
    osbyte(OS_ADC_CHANNELS, 2, 0);
}

void keyboard_forget(void)
{
    osbyte(OS_FLUSH, KEYBOARD_BUFFER, 0);
    idle_fields = 0;
}

static uint8_t is_down(uint8_t key)
{
    return osbyte(OS_TEST_KEY, key | 0x80, 0) & 0x80;
}

uint8_t key_down(void)
{
    if (is_down(SHIFT_KEY))
        return SHIFT_KEY;
    if (is_down(CTRL_KEY))
        return CTRL_KEY;
    return osbyte(OS_SCAN_KEYS, 0, 0);
}

uint8_t stick_reading(uint8_t axis)
{
    return osbyte(OS_READ_ADC, axis + 1, 0) >> 8;
}

static uint8_t stick_direction(void)
{
    static const uint8_t when_high[] = {PRESS_LEFT, PRESS_UP};
    static const uint8_t when_low[] = {PRESS_RIGHT, PRESS_DOWN};
    uint8_t axis;

    if (!SETTINGS.use_joystick)
        return PRESS_NONE;
    for (axis = 0; axis < 2; ++axis) {
        int offset = (int)stick_reading(axis) - (int)SETTINGS.stick_centre[axis];
        if ((unsigned)abs(offset) * SETTINGS.stick_gain[axis] < STICK_THRESHOLD * 64)
            continue;
        if (!stick_is_present)
            return PRESS_NONE;
        return offset > 0 ? when_high[axis] : when_low[axis];
    }
    stick_is_present = 1;
    return PRESS_NONE;
}

static uint8_t cursor_key_down(void)
{
    static const uint8_t keys[] = {0x19, 0x79, 0x29, 0x39}; /* from PRESS_LEFT to PRESS_UP */
    uint8_t i;

    for (i = 0; i < sizeof keys; ++i)
        if (is_down(keys[i]))
            return PRESS_LEFT + i;
    return PRESS_NONE;
}

/* The stick's presses, and the repeats of a direction that is held. */
static uint8_t held_press(void)
{
    uint8_t buttons = osbyte(OS_READ_ADC, 0, 0) & 3;
    uint8_t new_buttons = buttons & ~buttons_before;
    uint8_t on_stick = stick_direction();
    uint8_t direction = on_stick ? on_stick : cursor_key_down();

    buttons_before = buttons;
    pressed_on_stick = new_buttons | on_stick;
    if (new_buttons)
        return new_buttons & 1 ? PRESS_RETURN : PRESS_ESCAPE;
    if (direction != direction_before) {
        direction_before = direction;
        fields_to_repeat = REPEAT_DELAY;
        repeats = 0;
        return on_stick; /* a key's first press comes through the keyboard's buffer */
    }
    if (--fields_to_repeat)
        return PRESS_NONE;
    fields_to_repeat = REPEAT_PERIOD;
    if (on_stick && ++repeats == MOST_REPEATS)
        stick_is_present = 0;
    return direction;
}

uint8_t poll_press(void)
{
    uint8_t press;
    uint16_t typed;

    kept.waiting = 1;
    osbyte(OS_WAIT_FOR_FIELD, 0, 0);
    (void)rand(); /* so that the time a player takes to choose makes each race different */
    tune_step();
    ++idle_fields;
    press = held_press();
    if (!press && (typed = osbyte(OS_TAKE_FROM_BUFFER, 0, 0)) <= UINT8_MAX) {
        press = typed;
        fields_to_repeat = REPEAT_DELAY;
        /* The keys come first: a stick that is over now counts again once it is centred. */
        stick_is_present = 0;
        stick_direction();
    }
    if (press) {
        kept.waiting = 0;
        idle_fields = 0;
    }
    return press;
}

uint8_t wait_for_press(void)
{
    uint8_t press;

    do {
        press = poll_press();
    } while (!press);
    return press;
}

uint8_t wait_for_yes(void)
{
    for (;;) {
        uint8_t press = wait_for_press();
        if (press == PRESS_RETURN || press == ' ')
            return 1;
        if (press == PRESS_ESCAPE)
            return 0;
    }
}
