/* Runs the recorded race again. */
#ifndef PLAYBACK_H
#define PLAYBACK_H

#include <stdint.h>

/* One tick of the race, from the tape. It does nothing once that has ended. */
void play_tick(void);

uint8_t playback_has_ended(void);

#endif
