/* What the wings, the gearing and the weather do to the player's car. The engine drives by these
 * figures, the set-up page shows them, and the circuit tool picks each circuit's set-up by them.
 * A force of 171 is 1 g, and the air's pressure is speed * speed / 64. */
#ifndef SETUP_H
#define SETUP_H

#include "outing.h"

#define ONE_G 171

/* The most force that an axle's tyres give at rest. The rear ones are wider. */
#define FRONT_GRIP    160
#define REAR_GRIP     175
#define WET_GRIP_LOSS 42

/* The share of a dry corner's speed that this leaves, in 1/128. */
#define WET_CORNERING 110

/* In 1/128 of the air's pressure, and in 1/256 of it. */
#define WING_DOWNFORCE(wing)   ((uint8_t)((wing) << 2))
#define WING_DRAG(front, rear) ((uint8_t)((rear) << 1) + (uint8_t)((front) >> 1) + 22)

#define PRESSURE_AT_LIMIT  63 /* at 84 mph the car is down on its springs, and gains no grip */
#define ROLLING_RESISTANCE 4

/* In steps of 32 rpm. */
#define UPSHIFT_REVS 216
#define LIMITER_REVS 224

/* From first gear to fifth, for each gearing from the shortest: the revs at a speed of 32, which is
 * also the force in 1/256 of the torque. */
#define FORWARD_GEARS 5
// clang-format off
#define GEAR_RATIOS {       \
    180, 148, 123, 103, 86, \
    172, 138, 112,  93, 78, \
    163, 126, 101,  84, 71, \
    146, 112,  90,  75, 64, \
    120,  94,  77,  65, 57}

/* By revs / 16. The last two are past the limiter. */
#define TORQUE_CURVE {0, 90, 110, 130, 148, 164, 180, 194, 206, 214, 218, 216, 208, 192, 0, 0}
// clang-format on

/* For the set-up page, from outing's wings, gearing and weather. */

/* On the level, in mph. */
uint8_t setup_top_speed(void);

/* Cornering at 100 mph, in tenths of a g. */
uint8_t setup_grip(void);

#endif
