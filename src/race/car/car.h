/* What the parts of the player's car share. A tick runs them in the order of the functions below.
 *
 *   velocity  1/256 of circuit.h's speed step: 2.29 mm/s
 *   force     the velocity that it adds to the whole car in a tick: 171 is 1 g
 *   angle     65,536 to a turn, clockwise
 */
#ifndef CAR_H
#define CAR_H

#include "player.h"
#include "race/maths/arithmetic.h"

#define MAX_SPEED 126 /* what a signed word of velocity can hold, with room for a tick's forces */

extern uint8_t car_ticks; /* counts them, for work that is shared out over several */
IN_ZERO_PAGE("car_ticks")
extern uint8_t aids; /* those in force: the autopilot uses them all */
IN_ZERO_PAGE("aids")
extern uint8_t throttle; /* 0-255 */
IN_ZERO_PAGE("throttle")
extern uint8_t brake; /* 0-255 */
IN_ZERO_PAGE("brake")
extern uint8_t drive_force; /* what the engine offers the rear tyres, in the gear's direction */
IN_ZERO_PAGE("drive_force")
extern uint8_t wheelspin; /* non-zero while that is more than they can take */
IN_ZERO_PAGE("wheelspin")
extern uint8_t engine_braking; /* a force, while in gear with the throttle shut */

/* The car's velocity: the way it points, and to its right at each axle. */
extern int16_t forward_velocity;
IN_ZERO_PAGE("forward_velocity")
extern int16_t front_sideways;
IN_ZERO_PAGE("front_sideways")
extern int16_t rear_sideways;
IN_ZERO_PAGE("rear_sideways")

extern int16_t angle_to_road; /* the car's heading less the road's */
IN_ZERO_PAGE("angle_to_road")

extern int16_t player_offset; /* line steps to the left of the middle of the road */

/* The road's heading, this many progress steps beyond the start of the player's segment. */
uint16_t road_heading_at(uint16_t distance);

/* Sets the gearing. It runs once. */
void drivetrain_start(void);

/* Sets the gear, the revs, drive_force and engine_braking. */
void drivetrain_update(void);

/* Sets the wings, and the tyres for the weather. It runs once. */
void chassis_start(void);

/* Applies the tyres, the air and the slope to the car's velocity and heading. */
void chassis_update(void);

#endif
