/* Who is in a season, and where they stand. */
#ifndef SEASON_H
#define SEASON_H

#include "front/storage/kept.h"

/* Turns a player's number into a driver's, or back. */
#define PLAYER_CAR(player) ((uint8_t)(CARS - 1 - (player)))

/* The players, their names, class, laps and minutes are already in SEASON. */
void season_start(void);

uint8_t season_is_player(uint8_t driver);

/* By points, then wins, then the latest result or grid. */
void season_standings(uint8_t *order);

#endif
