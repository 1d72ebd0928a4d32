/* The rival drivers. */
#ifndef RIVALS_H
#define RIVALS_H

#include "race/car/field.h"

extern uint8_t car_speed_fraction[CARS]; /* in 1/32 speed step */
extern uint8_t car_pace[CARS];           /* pace.h */
extern uint8_t car_top_speed[CARS];
extern uint8_t cornering; /* the outing's: see struct rival_form */

/* In any mood but CALM, a driver holds car_lane instead of the racing line. */
enum mood {
    CALM,
    DEFENDING,    /* covers the inside for the next corner, or holds its side of the grid */
    RUNNING_WIDE, /* has braked too late and misses the apex, or is slow off the grid */
    SPINNING,     /* slides to a stop on the outside, and stays there if it has retired */
    AVOIDING,     /* goes round a much slower car */
    ATTACKING     /* pulls out of the slipstream, and tries harder in the corners */
};
extern uint8_t car_mood[CARS];
extern uint8_t car_lane[CARS];
extern uint8_t car_mood_left[CARS]; /* thoughts */

/* Once, with the cars on the grid: gives each driver a pace for the day. */
void rivals_start(void);

/* Lets the next few drivers choose their speed and line. */
void take_tactics(void);

#endif
