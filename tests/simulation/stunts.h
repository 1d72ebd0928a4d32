/* Ways to drive badly, all through the controls. Each sets input.h for one tick. */
#ifndef STUNTS_H
#define STUNTS_H

#include "simulation.h"

#define MIDDLE_OF_ROAD 128

void leave_to_autopilot(void);
void hold_keys(uint8_t keys);

/* Brakes to a halt, and stays there. */
void park(void);

/* Drives at a modest speed, with the traffic or against it, on a line that may be off the road.
 * It turns the car round first if need be. */
void drive_forwards(int line);
void drive_backwards(int line);

/* Slows down, turns side on to the traffic, and stops. */
void park_across(void);

/* Mostly the autopilot, with fits of swerving and braking. */
void drive_erratically(long tick, unsigned seed);

/* Spells of everything: random keys and stick, ramming from behind and head on, the grass, and
 * stopping dead. It draws on rand(). */
void drive_wildly(void);

/* Mends the car before any of those, for a stunt that would otherwise wreck it. */
#define UNBREAKABLY(controls) (player_damage = 0, controls)

#endif
