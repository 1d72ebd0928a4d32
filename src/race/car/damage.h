/* What crashes have done to the player's car. */
#ifndef DAMAGE_H
#define DAMAGE_H

#include "target.h"

/* From 0 to WRECKED. It adds drag and takes grip from the front, and a wrecked car slides to a
 * stop for good. Clearing it mends the car. */
#define WRECKED 192
extern uint8_t player_damage;
IN_ZERO_PAGE("player_damage")

/* The force of this tick's blow, up to 63: 0 for none, or a light touch. */
extern uint8_t player_impact;

/* As from meeting the barrier at this speed. The harm grows with its square, from none below 16. */
void take_blow(uint8_t speed);

#endif
