/* The picture, the dashboard and the sound know only the player's car. So between ticks the camera
 * and the car that it follows stand in for that one, and the race is then put back as it was. In
 * asm/bank/replay/stand_in.s, which lists what may be changed meanwhile. */
#ifndef STAND_IN_H
#define STAND_IN_H

#include <stdint.h>

void set_race_aside(void);
void put_race_back(void);

/* Exchanges the ring's headings, slopes and flags with the camera's own. */
void swap_rings(void);

/* Lets the next picture's horizon be anywhere, however far from the last. */
void forget_horizon(void);

/* The bank edition's renderer heeds these, in asm/bank/scene/outside.s. */
extern uint8_t eye_raised; /* above a driver's, in 3/512 m */
extern uint8_t stray_car;  /* is drawn this far from its place, in camera space */
extern int16_t stray_x;
extern int16_t stray_z;

#endif
