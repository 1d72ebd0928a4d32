/* Lets a test hand the player's car to the autopilot at any tick, in any kind of outing. */
#ifndef PILOT_H
#define PILOT_H

#include <stdint.h>

extern uint8_t autopilot_on;

/* What the car was given in the last tick. */
extern struct inputs {
    uint8_t aids;
    uint8_t keys;
    int8_t stick_x;
    int8_t stick_y;
} last_inputs;

/* As autopilot_drive, but it sees through practice's ghost. */
void pilot_plan(void);

/* Calls tick(), with the autopilot's controls and aids if it is on, and otherwise with the
 * outing's aids and input.h as it is. */
void pilot_tick(void (*tick)(void));

#endif
