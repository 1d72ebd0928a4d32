/* Where all twenty cars are, as parallel arrays by driver. circuit.h has the units. The player's
 * entries mirror the player's car, so that rivals treat it like any other. */
#ifndef FIELD_H
#define FIELD_H

#include "outing.h"
#include "target.h"

#define CAR_LENGTH 179 /* progress steps: 4.2 m */
#define CAR_WIDTH  40  /* line steps: 1.9 m */
#define NO_CAR     255

#define STATUS_UNSEEN   0x80
#define STATUS_FINISHED RESULT_FINISHED
#define STATUS_RETIRED  RESULT_RETIRED
/* Neither the player nor a rival. The traffic moves it by its speed and steering, keeps it in order
 * and avoids it, but chooses nothing for it. */
#define STATUS_GUEST   0x02
#define STATUS_AT_LINE 0x01 /* has crossed the line in this tick; cars_at_line counts them */

extern uint8_t car_segment_low[CARS]; /* from the start line: 0 to lap_segments - 1 */
extern uint8_t car_segment_high[CARS];
extern uint8_t car_progress[CARS];
extern uint8_t car_line[CARS];
extern uint8_t car_speed[CARS];
extern uint8_t car_status[CARS];
extern uint8_t car_steering[CARS]; /* as the traffic's steering routine takes it */
extern uint8_t car_yaw[CARS];      /* heading steps to the road's right: 0 unless it is spinning */

/* Non-zero while a rival that has spun or retired is within 200 m ahead of the player. */
extern uint8_t yellow_flag;

extern uint8_t ghost_car; /* the one that is drawn as a ghost, or NO_CAR */

/* The next car along the road each way, whatever lap it is on. A car alone is its own neighbour. */
extern uint8_t car_ahead[CARS];
extern uint8_t car_behind[CARS];
extern uint8_t car_gap[CARS]; /* to car_ahead, in pairs of progress steps; 255 for more */

extern uint8_t player;
IN_ZERO_PAGE("player")
extern uint8_t cars_at_line;
IN_ZERO_PAGE("cars_at_line")

/* cc65 passes arguments on a slow software stack, so the traffic's and the rules' routines work on
 * `car`, and some on `other` as well. */
extern uint8_t car;
IN_ZERO_PAGE("car")
extern uint8_t other;
IN_ZERO_PAGE("other")

#endif
