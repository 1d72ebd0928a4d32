/* The player's car against the road: its velocity turned into a place. car.h has the units. */
#ifndef TRAVEL_H
#define TRAVEL_H

#include "car.h"

/* Notes where the car is, for contact to take it back to. */
void remember_place(void);

/* One tick's move, by the chassis's velocity and heading. */
void travel(void);

/* Stops the car dead. */
void halt(void);

/* Points the car along the road, ready to drive. */
void line_up(void);

/* Copies its place and speed to field.h. */
void publish_place(void);

/* Changes with every move, and so serves to shake the car. */
extern uint8_t progress_fraction;

#endif
