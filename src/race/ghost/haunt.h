/* Practice's ghost: a guest that nothing can touch, and that drives the lap to beat. That is a
 * recording if there is one, and otherwise a pace car's lap in the same time. */
#ifndef HAUNT_H
#define HAUNT_H

#include <stdint.h>

/* Once, after laps_start: takes the ghost that the front end left. */
void haunt_start(void);

/* Each tick, once the player has moved. */
void haunt_tick(void);

/* In its place, when the player begins a lap. `keep` is non-zero if the last is the lap to beat. */
void haunt_new_lap(uint8_t keep);

/* Leaves the best recording for the front end, in memory that the picture uses until then. */
void haunt_finish(void);

#endif
