/* A round of the championship. Every player qualifies in turn and then every player races in turn,
 * from the same grid. */
#ifndef ROUND_H
#define ROUND_H

#include "front/storage/kept.h"

#define SCORING_PLACES 6

/* By driver: what season_take_race gave for the round that it ended. */
extern uint8_t round_points[CARS];

/* Each takes the classified outing of the player whose turn it was, and moves the season on.
 * SEASON.turn is 0 afterwards if that was the last player. */
void season_take_qualifying(void);
void season_take_race(void);

#endif
