/* Records the player's laps as struct ghost, and plays one back. */
#ifndef RECORDING_H
#define RECORDING_H

#include "ghost.h"
#include "place.h"

extern struct ghost kept_lap;

/* Starts on a lap that should take no more than this, in 0.02 s. */
void record_from_line(uint16_t longest);
void record_tick(void);

/* Makes the lap that has just ended kept_lap, unless it took too long. */
void keep_recording(uint16_t lap_time);

/* These two move ghost_place through kept_lap. */
void replay_from_line(void);
void replay_tick(void);

#endif
