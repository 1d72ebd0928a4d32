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

static void write_keys(void)
{
    uint8_t changed = keys ^ input_keys;
    uint8_t key;

    keys = input_keys;
    for (key = 0; changed; ++key, changed >>= 1) {
        if (changed & 1) {
            tape_write(1);
            tape_write(key >> 2);
            tape_write(key >> 1);
            tape_write(key);
        }
    }
    tape_write(0);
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
    uint8_t padding;

    replay.is_cut_short = tape_has_run_out;
    for (padding = 7; padding; --padding)
        tape_write(0);
}
