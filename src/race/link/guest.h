/* The two cars: the player's as it is reported, and the guest's as it is shown. */
#ifndef GUEST_H
#define GUEST_H

#include <stdint.h>

extern uint8_t guest; /* its number in field.h */

/* Segments from the grid, less any driven backwards. */
extern int16_t own_segments;
extern int16_t guest_segments;

/* From the player's car to the guest's, in progress steps, whatever laps they are on. */
#define FAR_AWAY 0x7FFF
extern int16_t guest_along;

/* Once, between clear_circuit and seat_player: puts the two side by side at the back of the
 * grid. At the front, the gantry alone would make the pictures late. */
void guest_start(void);

/* After the player's car has moved, these two. */
void describe_own_car(void);
void move_guest(void);

#endif
