/* How quick each rival is. The engine drives by this, and the front end works out from it the times
 * of laps that were never driven. */
#ifndef PACE_H
#define PACE_H

#include "outing.h"

/* A rival chooses a speed once in this many ticks. At each such thought it may lose RIVAL_BRAKING
 * speed steps (1.7 g), or gain 5/128 of what it lacks of its top speed, but never more than it does
 * FULL_POWER_BELOW that (0.7 g). Pace scales the top speed and the gain. */
#define THINKING_TICKS   7
#define RIVAL_BRAKING    8
#define FULL_POWER_BELOW 84

/* Top speeds run between these two. An attack adds 10, which must still fit in seven bits. */
#define USUAL_TOP_SPEED 104
#define MOST_TOP_SPEED  116

/* The share of the class's speeds that a driver reaches on a good day, in 1/256. It follows from
 * the outing's class, weather and rival_form. */
uint8_t rival_pace(uint8_t driver);

/* Form on the day takes from none to this many steps off that, all equally likely. */
#define FORM_RANGE 7

/* A clear flying lap at a pace, from the class's lap time on the circuit's card and in the same
 * units. */
#define LAP_TIME_AT_PACE(lap_time, pace) ((uint16_t)((uint32_t)(lap_time)*256 / (pace)))

#endif
