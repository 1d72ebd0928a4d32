/* Which cars are near each other, in asm/traffic/proximity.s. */
#ifndef PROXIMITY_H
#define PROXIMITY_H

#include "race/car/field.h"

#define ELBOW_ROOM 60 /* no rival steers towards a car beside it that is nearer than this */

/* As car_gap. The margin covers what the player's speed can change by within a tick. */
#define OVERLAP_GAP (CAR_LENGTH / 2 + 1)
#define CLEAR_GAP   (OVERLAP_GAP + 6)

/* The most that a rival's speed rises by at once, in speed steps. */
#define SPEED_GAIN 8

/* The player's part in these measures, which measure_player sets. */
extern uint8_t overhang; /* how far the player's middle is off the road: 0-127 line steps */
IN_ZERO_PAGE("overhang")
extern uint8_t reversing; /* the player's speed against the traffic */
IN_ZERO_PAGE("reversing")

/* Fills car_gap and returns NO_CAR, or returns a car that has gone past its car_ahead. */
uint8_t measure_gaps(void);

/* A quicker measure_gaps for the tick after one, unless the player is reversing. It leaves car_gap
 * a tick old for cars that are too far from the next to matter. */
uint8_t measure_close_gaps(void);

/* After either, these step through the pairs that the next move would bring close, and return 0
 * when there are no more. `car` is then pair_gap behind `other` (as car_gap), and `closing` speed
 * steps quicker, and their lines have been compared. Both must be kept for next_close_pair. */
uint8_t first_close_pair(void);
uint8_t next_close_pair(void);
extern uint8_t pair_gap;
IN_ZERO_PAGE("pair_gap")
extern uint8_t closing;
IN_ZERO_PAGE("closing")

/* Sets `apart`, in line steps, and `other_is_left`, to 0 or 1. */
void compare_lines(void);
extern uint8_t apart;
IN_ZERO_PAGE("apart")
extern uint8_t other_is_left;
IN_ZERO_PAGE("other_is_left")

#endif
