/* Reads the tape that src/bank/driver/recorder.c writes. docs/replay.md has the code. */
#include "playback.h"

#include "bank/driver/tape.h"
#include "race/car/input.h"
#include "race/modes/modes.h"
#include "replay.h"

static uint8_t keys;
static int8_t stick_x, stick_y;
static uint16_t seconds;
static uint8_t ticks;

static uint8_t read_number(uint8_t bits)
{
    uint8_t number = 0, weight = 1;

    for (; bits; --bits, weight <<= 1)
        if (tape_read())
            number |= weight;
    return number;
}

static void read_keys(void)
{
    uint8_t changed;

    if (!tape_read())
        return;
    changed = read_number(SHORT_KEY_BITS);
    if (changed == THROTTLE_CODE)
        changed = INPUT_THROTTLE;
    if (!changed)
        changed = read_number(MIDDLE_KEY_BITS);
    if (!changed)
        changed = read_number(LONG_KEY_BITS);
    keys ^= changed;
}

static uint8_t read_movement(void)
{
    uint8_t is_negative, size = 0, weight = 1;

    if (!tape_read())
        return 0;
    is_negative = tape_read();
    for (; tape_read(); weight <<= 1)
        if (tape_read())
            size |= weight;
    size |= weight;
    if (is_negative)
        size = -size;
    return size;
}

uint8_t playback_has_ended(void)
{
    if (ticks == replay.ticks && seconds == replay.seconds)
        return 1;
    return 0;
}

void play_tick(void)
{
    if (playback_has_ended())
        return;
    if (++ticks == TICKS_A_SECOND) {
        ticks = 0;
        ++seconds;
    }
    read_keys();
    if (outing.use_joystick) {
        stick_x += read_movement();
        stick_y += read_movement();
    }
    input_keys = keys;
    input_stick_x = stick_x;
    input_stick_y = stick_y;
    race_tick();
}
