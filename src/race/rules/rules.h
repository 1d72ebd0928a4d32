/* The race rules, as the rest of the simulation sees them. race.h has what they show. */
#ifndef RULES_H
#define RULES_H

#include "race/traffic/traffic.h"

/* How often each car has crossed the line, less its crossings backwards, modulo 256. */
extern uint8_t car_lap[CARS];

/* In a race, each driver's index in outing.order. */
extern uint8_t car_place[CARS];

/* Ticks until the next change of the start lights. */
extern uint8_t lights_wait;

/* rules.c: in the order of a tick. */

void run_lights(void);

/* Brings car_lap up to date, once the cars have moved. */
void count_crossings(void);

/* `car` has just gone past `other`: swaps their places if they are racing each other. */
void note_overtake(void);

/* Times the laps that have just ended, shows the flag and advances the clocks. */
void apply_rules(void);

/* gaps.c */

/* Keeps race_position, gap_ahead and gap_behind in a race. */
void time_gaps(void);

#endif
