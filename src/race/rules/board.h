/* The pit board: what the rules put up, and the cockpit shows. Times are in video fields of
 * 0.02 s. */
#ifndef BOARD_H
#define BOARD_H

#include "outing.h"
#include "target.h"

/* 0 to LIGHTS_ALL_RED red lamps are lit, then all are green for two seconds, and then they go.
 * Cars are held until race_lights >= LIGHTS_GREEN. Outside a race it is always LIGHTS_GONE. */
#define LIGHTS_ALL_RED 3
#define LIGHTS_GREEN   4
#define LIGHTS_GONE    5
extern uint8_t race_lights;
IN_ZERO_PAGE("race_lights")

/* Since the green light: the low 16 bits, and the 8 above them. */
extern uint16_t race_clock;
IN_ZERO_PAGE("race_clock")
extern uint8_t race_clock_high;

extern uint8_t race_position; /* 1-20: on the road in a race, by best lap in qualifying */
IN_ZERO_PAGE("race_position")
extern uint8_t race_lap; /* the lap that the player is on, from 1; 0 on an out lap */
IN_ZERO_PAGE("race_lap")

/* Each of these is NO_LAP_TIME when there is none to show. */
extern uint16_t lap_clock; /* the lap under way */
IN_ZERO_PAGE("lap_clock")
extern uint16_t last_lap; /* changes when race_lap does */
IN_ZERO_PAGE("last_lap")
extern uint16_t best_lap; /* of this outing */
IN_ZERO_PAGE("best_lap")
extern uint16_t gap_ahead; /* to the cars one place ahead and one behind, in a race */
IN_ZERO_PAGE("gap_ahead")
extern uint16_t gap_behind;
IN_ZERO_PAGE("gap_behind")

/* Who those are; the player if there is no such car. */
extern uint8_t driver_ahead;
IN_ZERO_PAGE("driver_ahead")
extern uint8_t driver_behind;
IN_ZERO_PAGE("driver_behind")

extern uint16_t seconds_left; /* of qualifying */
IN_ZERO_PAGE("seconds_left")

extern uint8_t lap_spoiled; /* non-zero once the lap under way cannot count as a best lap */
IN_ZERO_PAGE("lap_spoiled")
extern uint8_t flag_is_out; /* non-zero once the player has finished; the end follows in 3 s */
IN_ZERO_PAGE("flag_is_out")

/* What the cowl can show. */
enum banner {
    BANNER_NONE,
    BANNER_LIGHTS, /* plus race_lights */
    BANNER_FLAG = BANNER_LIGHTS + LIGHTS_GONE,
    BANNER_WRONG_WAY,
    BANNER_STALLED,
    BANNER_CRASHED,
    BANNER_DAMAGE,
    BANNER_YELLOW,
    BANNER_LAST_LAP,
    BANNER_PAUSED,
    BANNER_QUIT,
    BANNER_RESTART,
    BANNER_RESULTS,
    BANNER_SPLIT /* plus the sector */
};

/* A banner that shows for a while. */
void post_notice(uint8_t banner);
extern uint8_t notice;
extern uint8_t notice_ticks; /* that are left */

/* The last split, against outing.to_beat. */
extern uint16_t split_difference;
IN_ZERO_PAGE("split_difference")
extern uint8_t split_is_quicker;

#endif
