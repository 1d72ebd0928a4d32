/* Where all twenty cars are, as parallel arrays by driver. circuit.h has the units. The player's
 * entries mirror the player's car, so that rivals treat it like any other. */
#ifndef FIELD_H
#define FIELD_H

#include "outing.h"
#include "target.h"

#define STATUS_UNSEEN   0x80
#define STATUS_FINISHED 0x40

extern uint8_t car_segment_low[CARS]; /* from the start line: 0 to lap_segments - 1 */
extern uint8_t car_segment_high[CARS];
extern uint8_t car_progress[CARS];
extern uint8_t car_line[CARS];
extern uint8_t car_speed[CARS];
extern uint8_t car_status[CARS];
extern uint8_t car_steering[CARS];

/* The next car along the road each way, whatever lap it is on. A car alone is its own neighbour. */
extern uint8_t car_ahead[CARS];
extern uint8_t car_behind[CARS];

extern uint8_t player;
IN_ZERO_PAGE("player")

#endif
