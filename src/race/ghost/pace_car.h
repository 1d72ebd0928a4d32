/* A lap of the racing line in any time that is asked for. */
#ifndef PACE_CAR_H
#define PACE_CAR_H

#include "place.h"

/* Once: drives a lap to find how long it takes unhurried. */
void pace_car_start(void);

/* These two move ghost_place round a lap that takes this long, in 0.02 s. */
void pace_car_from_line(uint16_t lap_time);
void pace_car_tick(void);

#endif
