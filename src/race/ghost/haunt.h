/* The ghost: a guest that nothing can touch, and that drives the lap to beat. That is a
 * recording if there is one, and otherwise a pace car's lap in the same time. */
#ifndef HAUNT_H
#define HAUNT_H

#include <stdint.h>

/* Once, after laps_start: takes the ghost that the front end left. */
void haunt_start(void);

/* Once, on an empty circuit: gives it a car of its own. */
void haunt_take_car(void);

/* Puts ghost_car where the ghost is, or out of sight. */
void haunt_show(void);

/* Each tick, once the player has moved. */
void haunt_tick(void);

/* In its place, when the player begins a lap. `keep` is non-zero if the last is the lap to beat. */
void haunt_new_lap(uint8_t keep);

/* Leaves the best recording for the front end, in memory that the picture uses until then. */
void haunt_finish(void);

#endif
