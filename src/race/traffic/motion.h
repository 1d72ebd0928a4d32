/* Moving the field along the road, in asm/core/field.s. docs/rivals.md has the model. */
#ifndef MOTION_H
#define MOTION_H

#include "race/car/field.h"

#define STEER_RIGHT   0x80
#define STEER_GUARDED 0x40 /* keeps clear of the verge */

extern uint8_t car_section[CARS];
extern uint8_t car_section_left[CARS]; /* segments, counting the one that the car is in */

/* Moves and steers every car but the player's. */
void move_field(void);

/* Once, when the cars and the ring are in place. */
void motion_start(void);

#endif
