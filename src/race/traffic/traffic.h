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

/* The most that a rival's speed rises by at once, in speed steps. */
#define SPEED_GAIN 8

/* Segments from the player within which a car is drawn. The ring reaches seven further each way,
 * which is as far as a car can get between two thoughts. */
#define SEEN_BEHIND 15
#define SEEN_AHEAD  34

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
extern uint8_t car_speed_fraction[CARS]; /* in 1/32 speed step */
extern uint8_t car_pace[CARS];           /* pace.h */
extern uint8_t car_top_speed[CARS];

/* asm/core/field.s */

extern uint8_t cars_at_line;
IN_ZERO_PAGE("cars_at_line")
void move_field(void);

/* asm/traffic/proximity.s */

/* Fills car_gap and returns NO_CAR, or returns a car that has gone past its car_ahead. */
uint8_t measure_gaps(void);

/* A quicker measure_gaps for the tick after one, unless the player is reversing. It leaves car_gap
 * a tick old for cars that are too far from the next to matter. */
uint8_t measure_close_gaps(void);

/* After either, calls keep_pair_apart for each pair that the next move would bring close. */
void find_close_pairs(void);

/* Sets `apart`, in line steps, and `other_is_left`, to 0 or 1. */
void compare_lines(void);
extern uint8_t apart;
IN_ZERO_PAGE("apart")
extern uint8_t other_is_left;
IN_ZERO_PAGE("other_is_left")

/* asm/traffic/tactics.s */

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

/* After it is driven, sets these two and the player's car_speed. */
void measure_player(void);
extern uint8_t overhang; /* how far the player's middle is off the road: 0-127 line steps */
IN_ZERO_PAGE("overhang")
extern uint8_t reversing; /* the player's speed against the traffic */
IN_ZERO_PAGE("reversing")

/* `car` is pair_gap behind `other` (as car_gap), and `closing` speed steps quicker. Their lines
 * have been compared. */
void keep_pair_apart(void);
extern uint8_t pair_gap;
IN_ZERO_PAGE("pair_gap")
extern uint8_t closing;
IN_ZERO_PAGE("closing")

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
extern uint8_t car_mood_left[CARS]; /* thoughts */

#define TOP_SPEED 104 /* at full pace */

/* Lets the next few drivers choose their speed and line. */
void take_tactics(void);

#endif
