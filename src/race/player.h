/* The player's car, as the rest of the engine sees it. It moves freely; its place is kept as a
 * segment (track.h), a progress through it and an offset across it. */
#ifndef PLAYER_H
#define PLAYER_H

#include "target.h"

extern uint8_t player_progress;
IN_ZERO_PAGE("player_progress")
extern int16_t player_line; /* as car_line, but below 0 and above 255 on the grass */
IN_ZERO_PAGE("player_line")
extern uint16_t player_heading; /* 65,536 to a turn; the high byte compares with ring_heading */
IN_ZERO_PAGE("player_heading")
extern int8_t player_pitch; /* dive, squat and jolts: quarter lines that the picture moves down */
IN_ZERO_PAGE("player_pitch")

/* The barriers stand this many line steps from the middle of the road. */
#define BARRIER_OFFSET 448

#endif
