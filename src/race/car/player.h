/* The player's car, as the rest of the engine sees it. It moves freely; its place is kept as a
 * segment (track.h), a progress through it and an offset across it. docs/driving.md has the
 * model. */
#ifndef PLAYER_H
#define PLAYER_H

#include "damage.h"
#include "setup.h"
#include "target.h"

/* Puts the car at rest on the grid, pointing along the road, at the place that field.h's
 * car_progress and car_line give for the player. Call it after track_start. It runs once. */
void player_start(void);

/* One tick: reads input.h and the driver's pedals and wheel, moves the car, and updates the
 * player's segment, progress, line and speed in field.h. That speed is the part along the road, and
 * 0 when going backwards. */
void player_drive(void);

/* For the camera. */

extern uint8_t player_progress;
IN_ZERO_PAGE("player_progress")
/* As car_line, but below 0 and above 255 on the grass. Contact may move it by a few steps. */
extern int16_t player_line;
IN_ZERO_PAGE("player_line")
extern uint16_t player_heading; /* 65,536 to a turn; the high byte compares with ring_heading */
IN_ZERO_PAGE("player_heading")
extern int8_t player_pitch; /* dive, squat and jolts: quarter lines that the picture moves down */
IN_ZERO_PAGE("player_pitch")

/* The barriers stand this many line steps from the middle of the road. */
#define BARRIER_OFFSET 448

/* For the dashboard and the sound. */

#define RPM_PER_REV 32
#define IDLE_REVS   48
#define MAX_REVS    LIMITER_REVS
extern uint8_t player_revs; /* 0 when the engine has stalled */
IN_ZERO_PAGE("player_revs")

#define GEAR_REVERSE 0
#define GEAR_NEUTRAL 1
#define GEAR_FIRST   2
#define GEAR_TOP     6
extern uint8_t player_gear;
IN_ZERO_PAGE("player_gear")

extern uint8_t player_speed; /* 0-127, forwards or backwards: 1.31 mph a step */
IN_ZERO_PAGE("player_speed")
extern int8_t player_steering; /* the steering wheel: -127 left to 127 right */
IN_ZERO_PAGE("player_steering")

/* What holds for the car in this tick. */
#define PLAYER_SKIDDING  0x01 /* a tyre is past its grip */
#define PLAYER_ON_GRASS  0x02 /* at least one side is off the road */
#define PLAYER_OFF_ROAD  0x04 /* the whole car is: the lap deserves no record */
#define PLAYER_THUMP     0x08 /* it has just met the verge, the barrier or another car */
#define PLAYER_WRONG_WAY 0x10 /* it points more than a right angle away from the road's heading */
#define PLAYER_CRASHED   0x20 /* it is wrecked, or waits at the barrier to be put back */
#define PLAYER_CRANKING  0x40 /* the starter is turning */
extern uint8_t player_state;
IN_ZERO_PAGE("player_state")

/* For contact. */

extern uint8_t player_last_progress; /* before the last tick */

/* Puts the car back across the road to where it was before the last tick. */
void player_take_back_line(void);

/* Contact, between ticks. player_bump makes the car's speed along the road this (as car_speed),
 * whichever way it points. player_shove stops its drift across the road and sends it this many
 * line steps a tick to the left (-8 to 8) instead. Both set player_touched to
 * PLAYER_THUMP, which the next tick moves to player_state. */
void player_bump(uint8_t speed);
void player_shove(int8_t leftwards);
extern uint8_t player_touched;
IN_ZERO_PAGE("player_touched")

#endif
