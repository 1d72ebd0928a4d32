/* Writes the tape that src/bank/replay/playback.c reads. docs/replay.md has the code. */
#include "race/driver/recorder.h"

#include "race/car/input.h"
#include "replay.h"
#include "tape.h"

static uint8_t keys;
static int8_t stick_x, stick_y;

BEGIN_ONCE
void recorder_start(void)
{
    uint8_t i;

    for (i = 0; i < sizeof replay.start; ++i)
        replay.start[i] = ((const uint8_t *)&outing)[i];
    replay.seconds = replay.ticks = 0;
}
END_ONCE

/* From the lowest bit. */
static void write_number(uint8_t number, uint8_t bits)
{
    for (; bits; --bits, number >>= 1)
        tape_write(number);
}

static void write_keys(void)
{
    uint8_t changed = keys ^ input_keys;

    if (!changed) {
        tape_write(0);
        return;
    }
    keys = input_keys;
    tape_write(1);
    if (changed == INPUT_LEFT || changed == INPUT_RIGHT) {
        write_number(changed, SHORT_KEY_BITS);
    } else if (changed == INPUT_THROTTLE) {
        write_number(THROTTLE_CODE, SHORT_KEY_BITS);
    } else if (changed < 1 << MIDDLE_KEY_BITS) {
        write_number(changed << SHORT_KEY_BITS, SHORT_KEY_BITS + MIDDLE_KEY_BITS);
    } else {
        write_number(0, SHORT_KEY_BITS + MIDDLE_KEY_BITS);
        write_number(changed, LONG_KEY_BITS);
    }
}

/* Takes the movement modulo 256. */
static void write_movement(uint8_t movement)
{
    if (movement) {
        tape_write(1);
        tape_write(movement >> 7);
        if (movement & 0x80)
            movement = -movement;
        for (; movement != 1; movement >>= 1) {
            tape_write(1);
            tape_write(movement);
        }
    }
    tape_write(0);
}

void recorder_tick(void)
{
    write_keys();
    if (outing.use_joystick) {
        write_movement(input_stick_x - stick_x);
        write_movement(input_stick_y - stick_y);
        stick_x = input_stick_x;
        stick_y = input_stick_y;
    }
    if (!tape_has_run_out && ++replay.ticks == TICKS_A_SECOND) {
        replay.ticks = 0;
        ++replay.seconds;
    }
}

void recorder_stop(void)
{
    replay.is_cut_short = tape_has_run_out;
    write_number(0, 7); /* enough to finish the last byte */
}
