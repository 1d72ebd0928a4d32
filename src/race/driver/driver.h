/* Whoever drives the player's car: from input.h to its pedals and wheel. An engine links only
 * the drivers that it calls. */
#ifndef DRIVER_H
#define DRIVER_H

#include "target.h"

#define FULL_LOCK 127

/* hands.c: the player, by keys or stick, with the steering aid. */
void driver_update(void);

/* autopilot.c: sets input.h as a good driver would, in traffic. */
void autopilot_drive(void);

/* cool_down.c: sets input.h to follow the racing line, after the flag. */
void cool_down(void);

/* stick.c: sets the pedals, and the wheel if the stick is off centre. Returns 0 if it is not. */
uint8_t obey_stick(void);

/* aim.c, for the other drivers. */

/* The turn of the wheel that follows the road and brings the car to `aim_line`. It may be more
 * than full lock. */
int16_t steering_to_aim_line(void);
extern uint8_t aim_line;
IN_ZERO_PAGE("aim_line")

#endif
