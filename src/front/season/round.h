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

/* Of a player who has finished this round's race. */
uint32_t season_race_time(uint8_t driver);

/* The best of the players who have already had this turn at qualifying or racing. */
#define NOBODY 0xFF
uint8_t season_driver_to_beat(void);

#endif
