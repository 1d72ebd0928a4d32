/* The player's car alone on a circuit, for tests that work its controls. */
#ifndef RIG_H
#define RIG_H

#include <stdbool.h>

#include "pilot.h"
#include "race/car/field.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/car/track.h"

#define DEFAULT_WING    20
#define TICK_SECONDS    0.04
#define PROGRESS_METRES (SEGMENT_METRES / 256.0)
#define LINE_METRES     (2 * PROGRESS_METRES)

/* Progress steps since rig_start, less any that were driven backwards. */
extern long rig_distance;

/* Makes the circuit an endless road that turns `bend` heading steps in each segment. */
void rig_even_road(int8_t bend, int8_t slope);

/* Puts the car at rest in the middle of the start line, with the controls released. */
void rig_start(uint8_t aids, uint8_t front_wing, uint8_t rear_wing);

/* One tick with these keys down. Returns player_state. */
uint8_t rig_tick(uint8_t keys);

/* Several. Returns every flag of player_state that any of them set. */
uint8_t rig_hold(uint8_t keys, unsigned ticks);

#endif
