/* The arithmetic behind the rivals' tactics, in asm/traffic/tactics.s. */
#ifndef TACTICS_H
#define TACTICS_H

#include "race/car/field.h"
#include "race/maths/arithmetic.h"

/* Segments from the player within which a car is drawn. The ring reaches seven further each way,
 * which is as far as a car can get between two thoughts. */
#define SEEN_BEHIND 15
#define SEEN_AHEAD  34

/* Sets or clears STATUS_UNSEEN for `car`. Returns its segments ahead of the player plus
 * SEEN_BEHIND, or OUT_OF_RING. */
#define OUT_OF_RING 255
uint8_t find_in_ring(void);

/* From `car` forwards to `other`, in eighths of a segment; 255 from OUT_OF_SIGHT on. It also sets
 * safe_speed, from which `car` could brake to the speed of `other` in that distance: two straight
 * lines that lie under the square-root law. */
#define OUT_OF_SIGHT 200
uint8_t distance_to_other(void);
extern uint8_t safe_speed;
IN_ZERO_PAGE("safe_speed")

/* Sets car_steering to take `car` smoothly to a line, within these limits in line steps a tick. */
#define MOST_SWERVE 8
#define EASE_IN     4 /* the most that a swerve grows by at each thought */
void steer_for(uint8_t line);
extern uint8_t distant; /* 1 while the driver thinks half as often, and so must steer gently */
IN_ZERO_PAGE("distant")

extern uint8_t pace; /* in 1/256 */
#define at_pace(value) byte_256ths(value, pace)

extern uint16_t random_state; /* never zero */
IN_ZERO_PAGE("random_state")
uint8_t random_byte(void);

#endif
