/* What the parts of a rival's thought share. The driver is `car`. A thought is a hot spot, so all
 * of this is passed in zero page, not as arguments. */
#ifndef THOUGHT_H
#define THOUGHT_H

#include "pace.h"
#include "rivals.h"

#define MUCH_SLOWER 14 /* speed steps */

/* In eighths of a segment (0.75 m). */
#define ALONGSIDE    7 /* nearer than this, two cars overlap along the road */
#define TOW_DISTANCE 40

extern uint8_t from_player; /* as find_in_ring gives it */
IN_ZERO_PAGE("from_player")
extern uint8_t speed;
IN_ZERO_PAGE("speed")

/* What the driver has decided so far. */
extern uint8_t target; /* a speed */
IN_ZERO_PAGE("target")
extern uint8_t aim; /* a line */
IN_ZERO_PAGE("aim")
extern uint8_t mood;
IN_ZERO_PAGE("mood")

/* passing.c */

/* Starts `mood`, in the lane that `aim` gives. */
void commit(void);

/* Lowers the target and moves the aim for the cars around, and may start a pass. It leaves the car
 * behind in `other`. */
void watch_traffic(void);

#endif
