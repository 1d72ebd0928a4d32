/* What the player's car is given for a tick: by its driver, the starter and the traffic. */
#ifndef INPUT_H
#define INPUT_H

#include "target.h"

#define INPUT_LEFT      0x01
#define INPUT_RIGHT     0x02
#define INPUT_THROTTLE  0x04
#define INPUT_BRAKE     0x08
#define INPUT_GEAR_UP   0x10
#define INPUT_GEAR_DOWN 0x20
#define INPUT_CLUTCH    0x40
#define INPUT_STARTER   0x80

extern uint8_t input_keys; /* those held down; the stick's buttons count as the gear keys */
IN_ZERO_PAGE("input_keys")

/* A stick counts as centred up to this deflection. */
#define STICK_DEAD_ZONE 8

extern int8_t input_stick_x; /* -127 left to 127 right; 0 with no stick */
IN_ZERO_PAGE("input_stick_x")
extern int8_t input_stick_y; /* -127 full brake to 127 full throttle; 0 with no stick */
IN_ZERO_PAGE("input_stick_y")

/* While this is non-zero the car is held still, and its engine can be revved: set it on the grid
 * until the green light. */
extern uint8_t player_held;
IN_ZERO_PAGE("player_held")

/* Set this for a tick in which the car may go no further forwards. */
extern uint8_t player_blocked;

/* How much of the air's drag the car ahead takes away, in 1/256: up to about 80 close behind. */
extern uint8_t player_tow;
IN_ZERO_PAGE("player_tow")

#endif
