/* The player's controls: the driving keys and joystick, and the keys that act on the game. */
#include "controls.h"

#include "race/car/input.h"
#include "race/cockpit/cockpit.h"
#include "race/machine/devices.h"
#include "race/machine/video.h"
#include "race/rules/board.h"

/* A key that ends the outing asks first. It must be pressed again, or still be down, while the
 * question shows. In ticks: */
#define QUESTION_TICKS 50
#define HOLDING_TICKS  25

uint8_t escape_asks;
uint8_t paused;

static uint8_t was_held;
static uint8_t asked; /* the COMMAND_ that the question is about */
static uint8_t question_left;

BEGIN_ONCE
void controls_start(void)
{
    was_held = 0xFF; /* so that a key still down from before does nothing */
    joystick_start();
}
END_ONCE

static void ask(uint8_t command)
{
    uint8_t ticks = QUESTION_TICKS;

    if (command == asked || (command & COMMAND_RETIRE && (flag_is_out || !escape_asks)))
        ticks = QUESTION_TICKS - HOLDING_TICKS;
    asked = command;
    question_left = ticks;
}

static void await_answer(void)
{
    uint8_t end = END_RESTART;

    prompt = BANNER_RESTART;
    if (asked != COMMAND_RESTART) {
        prompt = BANNER_QUIT;
        end = flag_is_out ? END_FINISHED : END_RETIRED;
    }
    if (question_left < QUESTION_TICKS - HOLDING_TICKS && was_held & asked)
        outing.end = end;
}

static void obey_keys(void)
{
    uint8_t held = keyboard_scan();
    uint8_t pressed = held ^ was_held;

    if (!(uint8_t)(pressed | question_left))
        return;
    was_held = held;
    pressed &= held;
    if (pressed & COMMAND_SOUND)
        outing.volume ^= MUTED;
    if (pressed & COMMAND_PAUSE)
        paused ^= BANNER_PAUSED;
    if (!outing.may_restart)
        pressed &= (uint8_t)~COMMAND_RESTART;
    pressed &= COMMAND_RETIRE | COMMAND_RESTART;
    if (pressed)
        ask(pressed);

    if (question_left && --question_left) {
        await_answer();
    } else {
        asked = 0;
        prompt = paused;
    }
}

static void pause(void)
{
    static uint8_t next_look;

    sound_stop();
    do {
        /* Looking no more often than while driving lets a key finish bouncing. */
        next_look = fields + FIELDS_PER_TICK;
        banner_update();
        while (next_look != fields)
            ;
        obey_keys();
    } while (paused && !outing.end);
    clock_resync();
}

static void read_stick(void)
{
    static uint8_t buttons;

    if (outing.use_joystick) {
        buttons = joystick_read();
        input_keys |= buttons;
    }
}

void controls_read(void)
{
    obey_keys();
    if (paused)
        pause();
    read_stick();
}

void controls_poll(void)
{
    obey_keys();
    read_stick();
}
