/* The championship's rules. Each round, every player qualifies in turn and then every player races
 * in turn, from the same grid. */
#ifndef SEASON_H
#define SEASON_H

#include "front/storage/kept.h"

/* Turns a player's number into a driver's, or back. */
#define PLAYER_CAR(player) ((uint8_t)(CARS - 1 - (player)))

#define SCORING_PLACES 6

/* By driver: what season_take_race gave for the round that it ended. */
extern uint8_t round_points[CARS];

/* The players, their names, class, laps and minutes are already in SEASON. */
void season_start(void);

uint8_t season_is_player(uint8_t driver);

/* Each takes the classified outing of the player whose turn it was, and moves the season on.
 * SEASON.turn is 0 afterwards if that was the last player. */
void season_take_qualifying(void);
void season_take_race(void);

/* By points, then wins, then the latest result or grid. */
void season_standings(uint8_t *order);

#endif
