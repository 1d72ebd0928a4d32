/* Keeps the cars out of each other. */
#ifndef CONTACT_H
#define CONTACT_H

/* After the player's car is driven: sets its car_speed, overhang and reversing. */
void measure_player(void);

/* Changes speeds and steering so that no two cars can overlap in the next tick. */
void keep_cars_apart(void);

#endif
