#include "rig.h"

#include <string.h>

#include "race/driver/driver.h"

long rig_distance;

/* 256 segments turn a whole number of times, whatever the bend. */
void rig_even_road(int8_t bend, int8_t slope)
{
    uint8_t i;

    memset(&circuit, 0, sizeof circuit);
    circuit.segments_high = 1;
    circuit.sections = 64;
    for (i = 0; i < 64; i++) {
        circuit.length[i] = 4;
        circuit.heading[i] = (uint8_t)(i * 4 * bend);
        circuit.slope[i] = slope;
        circuit.line[i] = 128;
        circuit.speed[i] = 127;
    }
}

void rig_start(uint8_t aids, uint8_t front_wing, uint8_t rear_wing)
{
    outing.aids = aids;
    outing.front_wing = front_wing;
    outing.rear_wing = rear_wing;
    autopilot_on = input_keys = 0;
    input_stick_x = input_stick_y = 0;
    car_ahead[player] = car_behind[player] = player;
    player_held = player_tow = 0;
    car_progress[player] = 0;
    car_line[player] = 128;
    rig_distance = 0;
    track_start(0);
    player_start();
}

static void drive(void)
{
    driver_update();
    player_drive();
}

uint8_t rig_tick(uint8_t keys)
{
    uint8_t slot = player_slot;

    rig_distance -= player_progress;
    input_keys = keys;
    pilot_tick(drive);
    rig_distance += player_progress;
    rig_distance += (int8_t)((player_slot - slot) * (256 / RING_SIZE)) * RING_SIZE;
    return player_state;
}

uint8_t rig_hold(uint8_t keys, unsigned ticks)
{
    uint8_t seen = 0;

    while (ticks--)
        seen |= rig_tick(keys);
    return seen;
}
