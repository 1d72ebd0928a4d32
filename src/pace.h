/* How quick each rival is. The engine drives by this, and the front end works out from it the times
 * of laps that were never driven. */
#ifndef PACE_H
#define PACE_H

#include "outing.h"

/* A driver's pace is the share of the circuit's speeds that the driver reaches, in 1/256. */
#define BEST_PACE(class) ((class) == CLASS_NOVICE ? 214 : (class) == CLASS_AMATEUR ? 238 : 255)

/* What each driver loses to the one before, in quarters of a step of pace. */
#define PACE_SPREAD(class) ((class) == CLASS_NOVICE ? 8 : (class) == CLASS_AMATEUR ? 5 : 3)

#define RIVAL_PACE(class, driver) (BEST_PACE(class) - ((driver)*PACE_SPREAD(class) >> 2))

/* Form on the day takes from none to this many steps off a driver's pace, all equally likely. */
#define FORM_RANGE 7

/* A clear flying lap at a pace, from the lap_time on the circuit's card and in the same units. */
#define LAP_TIME_AT_PACE(lap_time, pace) ((uint16_t)((uint32_t)(lap_time)*256 / (pace)))

#endif
