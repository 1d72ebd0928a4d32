#include "remote.h"

#include "camera.h"
#include "caption.h"
#include "playback.h"
#include "race/car/field.h"
#include "race/car/input.h"
#include "race/machine/devices.h"
#include "race/rules/places.h"

/* These are read as the driving keys, so that the stick and its buttons, or a Compact's switches,
 * stand for the first six. */
#define PRESS_PAUSE  INPUT_LEFT
#define PRESS_FAST   (INPUT_RIGHT | INPUT_CLUTCH)
#define PRESS_AHEAD  INPUT_THROTTLE
#define PRESS_BEHIND INPUT_BRAKE
#define PRESS_VIEW   INPUT_GEAR_UP
#define PRESS_LEAVE  (INPUT_GEAR_DOWN | INPUT_STARTER)

#define Q_KEY 0x10

#define STICK_THRESHOLD  64 /* of 127 */
#define CLOSING_PICTURES 75 /* for which the last one stays */

uint8_t view;
uint8_t tempo;
uint8_t followed;
uint8_t is_leaving;

static uint8_t held, commands_held;

BEGIN_ONCE
void remote_start(void)
{
    /* LEFT, RIGHT, UP, DOWN, SPACE, RETURN, F, ESCAPE and P. The sound key stays the player's. */
    static const uint8_t keys[KEY_SOUND] = {0x19, 0x79, 0x39, 0x29, 0x62, 0x49, 0x43, 0x70, 0x37};
    uint8_t key;

    for (key = 0; key < KEY_SOUND; ++key) {
        if (outing.keys[KEY_SOUND] == keys[key])
            outing.keys[KEY_SOUND] = Q_KEY;
        outing.keys[key] = keys[key];
    }
    held = commands_held = 0xFF; /* so that a key still down from before does nothing */
    followed = player;
    joystick_start();
}
END_ONCE

/* The converter does one axis at a time, and the tape has since written over the other. */
static uint8_t stick_as_keys(void)
{
    static int8_t x, y;
    uint8_t keys;

    input_stick_x = x;
    input_stick_y = y;
    keys = joystick_read();
    x = input_stick_x;
    y = input_stick_y;
    if (x < -STICK_THRESHOLD)
        keys |= INPUT_LEFT;
    if (x >= STICK_THRESHOLD)
        keys |= INPUT_RIGHT;
    if (y < -STICK_THRESHOLD)
        keys |= INPUT_BRAKE;
    if (y >= STICK_THRESHOLD)
        keys |= INPUT_THROTTLE;
    return keys;
}

static void toggle_tempo(uint8_t other_tempo)
{
    tempo = tempo == other_tempo ? TEMPO_NORMAL : other_tempo;
}

/* Past either end of the field it goes round to the other. */
static void follow_next(uint8_t pressed)
{
    uint8_t place = car_place[followed];

    if (pressed & PRESS_AHEAD)
        place += CARS - 2;
    if (++place >= CARS)
        place -= CARS;
    followed = outing.order[place];
}

static void obey(uint8_t pressed)
{
    if (pressed & PRESS_LEAVE)
        is_leaving = 1;
    if (pressed & PRESS_PAUSE)
        toggle_tempo(TEMPO_PAUSED);
    if (pressed & PRESS_FAST)
        toggle_tempo(TEMPO_FAST);
    if (pressed & PRESS_VIEW && ++view == VIEWS)
        view = 0;
    if (pressed & (PRESS_AHEAD | PRESS_BEHIND))
        follow_next(pressed);
    if (pressed & (PRESS_VIEW | PRESS_AHEAD | PRESS_BEHIND))
        camera_cut();
    caption_refresh();
}

void remote_read(void)
{
    static uint8_t pictures_since_end;
    uint8_t commands = keyboard_scan();
    uint8_t pressed = ~held;

    held = input_keys;
    if (outing.use_joystick)
        held |= stick_as_keys();
    pressed &= held;

    commands_held = ~commands_held & commands;
    if (commands_held & COMMAND_SOUND)
        outing.volume ^= MUTED;
    if (commands_held & COMMAND_PAUSE)
        pressed |= PRESS_PAUSE;
    commands_held = commands;
    if (pressed)
        obey(pressed);

    if (playback_has_ended()) {
        tempo = TEMPO_ENDED;
        if (!pictures_since_end)
            caption_refresh();
        if (++pictures_since_end == CLOSING_PICTURES)
            is_leaving = 1;
    }
}
