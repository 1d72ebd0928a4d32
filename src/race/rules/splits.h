/* The player's time at the end of each sector, against outing.to_beat. */
#ifndef SPLITS_H
#define SPLITS_H

#include <stdint.h>

/* Once, after laps_start. */
void splits_start(void);

/* Each tick, once laps are timed. Returns non-zero if the player has just ended a lap that is now
 * the one to beat. */
uint8_t time_sectors(void);

#endif
