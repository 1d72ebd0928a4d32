/* The rivals' mistakes, spins and retirements. */
#ifndef INCIDENTS_H
#define INCIDENTS_H

#include <stdint.h>

/* An ordinary driver's chance of a mistake at a braking zone, in 256. */
extern uint8_t usual_mistakes;

/* The last car to have spun. It is turning for as long as its car_yaw is not 0. */
extern uint8_t spinner;

/* Parts of a thought (thought.h). */

/* Just before a braking zone, with `aim` on the outside: may set the mood of a mistake, and commit
 * to it. */
void risk_mistake(void);

/* In the mood SPINNING: brings the car to a stop, and warns the player. */
void come_to_rest(void);

/* In every tick. */
void turn_spinner(void);

#endif
