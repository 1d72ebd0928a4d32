/* How quick each rival is. The engine drives by this, and the front end works out from it the times
 * of laps that were never driven. */
#ifndef PACE_H
#define PACE_H

#include "outing.h"

/* A driver's pace is the share of the circuit's speeds that the driver reaches, in 1/256. These are
 * driver 0's. */
#define NOVICE_PACE       214
#define AMATEUR_PACE      238
#define PROFESSIONAL_PACE 255

/* What each driver loses to the one before, in quarters of a step of pace. */
#define NOVICE_SPREAD       8
#define AMATEUR_SPREAD      5
#define PROFESSIONAL_SPREAD 3

#define RIVAL_PACE(class, driver)                                                                  \
    ((class) == CLASS_NOVICE    ? NOVICE_PACE - (driver)*NOVICE_SPREAD / 4                         \
     : (class) == CLASS_AMATEUR ? AMATEUR_PACE - (driver)*AMATEUR_SPREAD / 4                       \
                                : PROFESSIONAL_PACE - (driver)*PROFESSIONAL_SPREAD / 4)

/* Form on the day takes from none to this many steps off a driver's pace, all equally likely. */
#define FORM_RANGE 7

/* A clear flying lap at a pace, from the lap_time on the circuit's card and in the same units. */
#define LAP_TIME_AT_PACE(lap_time, pace) ((uint16_t)((uint32_t)(lap_time)*256 / (pace)))

#endif
