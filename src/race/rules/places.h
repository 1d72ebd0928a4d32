/* A race's order, and who has finished it. */
#ifndef PLACES_H
#define PLACES_H

#include "outing.h"

/* Each driver's index in outing.order. */
extern uint8_t car_place[CARS];

/* Once, after laps_start. */
void places_start(void);

/* Follows the order on the road, and swaps the places of cars that are racing each other. */
void follow_overtakes(void);

/* Times the laps that have just ended, and shows the flag. */
void time_race_laps(void);

/* Completes the results in `outing`. */
void places_finish(void);

#endif
