/* What the rivals, contact and the race rules share. docs/rivals.md has the model.
 *
 * cc65 passes arguments on a slow software stack, so the routines here work on `car`, and some on
 * `other` as well, both in zero page. */
#ifndef TRAFFIC_H
#define TRAFFIC_H

#include "field.h"

#define CAR_LENGTH 179 /* progress steps: 4.2 m */
#define CAR_WIDTH  40  /* line steps: 1.9 m */
#define ELBOW_ROOM 60  /* no rival steers towards a car beside it that is nearer than this */

/* As car_gap. The margin covers what the player's speed can change by within a tick. */
#define OVERLAP_GAP (CAR_LENGTH / 2 + 1)
#define CLEAR_GAP   (OVERLAP_GAP + 6)

#define STATUS_AT_LINE 0x01 /* has crossed the line in this tick */

#define STEER_RIGHT   0x80
#define STEER_GUARDED 0x40 /* keeps clear of the verge */

#define NO_CAR 255

extern uint8_t car;
IN_ZERO_PAGE("car")
extern uint8_t other;
IN_ZERO_PAGE("other")

/* cc65 indexes an array well only when the value is already to hand, so values pass through these.
 * Any routine here may change them. */
extern uint8_t scratch;
IN_ZERO_PAGE("scratch")
extern uint16_t scratch_word;
IN_ZERO_PAGE("scratch_word")

extern uint8_t car_gap[CARS]; /* to car_ahead, in pairs of progress steps; 255 for more */
extern uint8_t car_section[CARS];
extern uint8_t car_section_left[CARS];   /* segments, counting the one that the car is in */
extern uint8_t car_target[CARS];         /* the speed that it brakes or accelerates to */
extern uint8_t car_acceleration[CARS];   /* in 1/256 speed step a tick */
extern uint8_t car_speed_fraction[CARS]; /* in 1/256 speed step */
extern uint8_t car_pace[CARS];           /* pace.h */

/* asm/field.s */

extern uint8_t cars_at_line;
IN_ZERO_PAGE("cars_at_line")
void move_field(void);

/* Fills car_gap and returns NO_CAR, or returns a car that has gone past its car_ahead. */
uint8_t measure_gaps(void);

/* From `car` forwards to `other`, in eighths of a segment; 255 for more. */
uint8_t distance_to_other(void);

extern uint8_t pace;
IN_ZERO_PAGE("pace")
uint8_t at_pace(uint8_t value); /* value * pace / 256 */

extern uint16_t random_state; /* never zero */
IN_ZERO_PAGE("random_state")
uint8_t random_byte(void);

/* field.c */

/* Swaps the links of cars that have changed places on the road, and measures the gaps. */
void keep_road_order(void);

/* contact.c */

/* Notes where the player's car is, before it is driven. */
void remember_player(void);

/* Sets `apart` (line steps, 255 at most) and `other_is_left` for `car` and `other`. */
void compare_lines(void);
extern uint8_t apart;
IN_ZERO_PAGE("apart")
extern uint8_t other_is_left;
IN_ZERO_PAGE("other_is_left")

/* Changes speeds and steering so that no two cars can overlap in the next tick. */
void keep_cars_apart(void);

/* rivals.c */

/* In any mood but CALM, a driver holds car_lane instead of the racing line. */
enum mood {
    CALM,
    DEFENDING,    /* covers the inside for the next corner, or holds its side of the grid */
    RUNNING_WIDE, /* has braked too late and misses the apex, or is slow off the grid */
    AVOIDING,     /* goes round a much slower car */
    ATTACKING     /* pulls out of the slipstream, and tries harder in the corners */
};
extern uint8_t car_mood[CARS];
extern uint8_t car_lane[CARS];

/* Sets the time that `car` stays in its car_mood. */
void start_mood(void);

/* Lets the next few drivers choose their speed and line. */
void take_tactics(void);

/* Sets or clears STATUS_UNSEEN for `car`. */
void find_in_ring(void);

#endif
