/* A season as a whole. */
#ifndef SEASON_H
#define SEASON_H

#include "front/storage/kept.h"

/* A round is wet once in this many. */
#define ROUNDS_TO_A_WET_ONE 4

/* The players, their names, class, laps and minutes are already in SEASON. */
void season_start(void);

/* By points, then wins, then the latest result or grid. */
void season_standings(uint8_t *order);

/* Once it is over. */
uint8_t season_champion(void);

#endif
