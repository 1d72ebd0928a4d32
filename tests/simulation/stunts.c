#include "stunts.h"

#include <stdlib.h>

#define HALF_TURN     128
#define TURNING_SPEED 10

static int clamp(int value, int bound)
{
    return value < -bound ? -bound : value > bound ? bound : value;
}

void hold_keys(uint8_t keys)
{
    autopilot_on = 0;
    input_keys = keys;
    input_stick_x = input_stick_y = 0;
}

void leave_to_autopilot(void)
{
    hold_keys(0);
    autopilot_on = 1;
}

void park(void)
{
    hold_keys(player_speed ? INPUT_BRAKE : 0);
}

/* How far right the car must turn to point at `angle` to the road, some segments away. */
static int turn_needed(int angle, int segments)
{
    return (int8_t)(ring_heading[(player_slot + segments) & RING_MASK] + angle -
                    (player_heading >> 8));
}

static void drive(int turn, int speed)
{
    hold_keys(player_speed < speed ? INPUT_THROTTLE : player_speed > speed + 2 ? INPUT_BRAKE : 0);
    input_stick_x = (int8_t)clamp(turn * 12, 127);
}

static void drive_along(int direction, int line)
{
    int angle = clamp((player_line - line) * direction / 8, 16) + (direction < 0 ? HALF_TURN : 0);
    int turn = turn_needed(angle, direction > 0 ? 2 : -1);
    int speed = 127;
    for (int segments = 0; segments < 12; ++segments) {
        int allowed = ring_speed[(player_slot + segments * direction) & RING_MASK] / 2;
        speed = allowed < speed ? allowed : speed;
    }
    drive(turn, abs(turn) > 32 ? TURNING_SPEED : speed);

    /* A turn right round starts towards the wider side of the road, and keeps going that way. */
    static int8_t lock;
    if (abs(turn) < HALF_TURN / 2)
        lock = 0;
    else if (!lock)
        lock = (player_line > MIDDLE_OF_ROAD) == (direction < 0) ? 127 : -127;
    if (lock)
        input_stick_x = lock;
}

void drive_forwards(int line)
{
    drive_along(1, line);
}

void drive_backwards(int line)
{
    drive_along(-1, line);
}

void park_across(void)
{
    static int8_t lock;
    if (!lock && player_speed > TURNING_SPEED) {
        drive_forwards(MIDDLE_OF_ROAD);
        input_keys = INPUT_BRAKE;
    } else if (abs(turn_needed(0, 0)) < HALF_TURN / 3) {
        if (!lock)
            lock = player_line > MIDDLE_OF_ROAD ? 127 : -127;
        drive(lock, TURNING_SPEED / 2);
    } else {
        park();
    }
}

void drive_erratically(long tick, unsigned seed)
{
    uint32_t whim = (uint32_t)(tick / 16 + seed * 1000) * 2654435761u;
    whim = (whim ^ whim >> 15) * 2246822519u >> 24;
    if (whim & 0x30 || player_state & PLAYER_ON_GRASS)
        leave_to_autopilot();
    else
        hold_keys((whim & (INPUT_LEFT | INPUT_RIGHT)) | (whim & 12 ? INPUT_THROTTLE : INPUT_BRAKE));
}

void drive_wildly(void)
{
    enum {
        KEYS,
        STICK,
        RAM,
        RAM_HEAD_ON,
        FORWARDS,
        BACKWARDS,
        PARK,
        BEHAVE,
        SPELLS
    };
    static int spell, ticks_left, whim;
    if (--ticks_left < 0) {
        spell = rand() % SPELLS;
        ticks_left = rand() % (spell <= STICK ? 40 : spell == PARK ? 200 : 500);
        whim = rand() % 400 - 72; /* as a line, it may be on the grass */
    }

    if (spell == KEYS) {
        hold_keys((uint8_t)whim);
    } else if (spell == STICK) {
        hold_keys(INPUT_THROTTLE);
        input_stick_x = (int8_t)clamp(whim - MIDDLE_OF_ROAD, 127);
    } else if (spell == RAM) {
        drive_forwards(car_line[car_ahead[player]]);
        input_keys = INPUT_THROTTLE;
    } else if (spell == RAM_HEAD_ON) {
        drive_backwards(car_line[car_behind[player]]);
        if (player_state & PLAYER_WRONG_WAY)
            input_keys = INPUT_THROTTLE;
    } else if (spell == FORWARDS) {
        drive_forwards(whim);
    } else if (spell == BACKWARDS) {
        drive_backwards(whim);
    } else if (spell == PARK) {
        park();
    } else {
        leave_to_autopilot();
    }
}
