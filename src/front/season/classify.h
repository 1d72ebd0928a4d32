/* Turns what the engine leaves in the outing block into a grid or a result. Every best lap in a
 * race is one that was driven. Works on the circuit in hand. */
#ifndef CLASSIFY_H
#define CLASSIFY_H

#include "outing.h"

/* By driver. */
extern uint16_t best_lap[CARS];
extern uint32_t race_time[CARS];
extern uint8_t race_laps[CARS];

/* Sorts the first `count` drivers by key[driver], least first. Equals keep their order. */
void sort_drivers(uint8_t *order, uint8_t count, const uint16_t *key);

/* Fills best_lap. */
void take_timed_laps(void);

/* Fills all three arrays. A player who retired goes to the end of outing.order. */
void classify_race(void);
uint8_t player_retired(void);
uint8_t has_retired(uint8_t driver);
/* In outing.order, from 0. */
uint8_t player_place(void);

/* Whether this is another player's car, which the computer drove. */
uint8_t is_stand_in(uint8_t driver);

/* Who drove the race's quickest lap, whether they finished or not. */
uint8_t fastest_driver(void);

#endif
