/* Counting and timing laps, in every kind of outing. In the order of a tick. */
#ifndef LAPS_H
#define LAPS_H

#include "race/car/field.h"

/* How often each car has crossed the line, less its crossings backwards, modulo 256. */
extern uint8_t car_lap[CARS];

/* Whether the player has ended a lap in this tick. */
enum lap_end {
    LAP_GOES_ON,
    LAP_IS_SPOILED,
    LAP_COUNTS
};
extern uint8_t players_lap;

/* Once, when the player's car is in place. */
void laps_start(void);

/* And, unless the front end has put laps on the sheet, this. */
void clear_best_laps(void);

/* Once the cars have moved: brings car_lap and the player's lap clock up to date. */
void count_crossings(void);

/* Sets `car` to the next that has crossed the line in this tick and is still being timed, in the
 * order of the race. Returns 0 when there are no more. */
uint8_t next_at_line(void);

/* Times the lap that `car` has ended. Returns 0 if this is its first crossing, which ends none. */
uint8_t end_lap(void);

/* Starts the watch on the next lap of `car`. */
void note_crossing(void);

/* And, for the player, the lap clock. */
void begin_players_lap(void);

/* The best lap of `other`. */
uint16_t best_so_far(void);

/* And runs down the notice's time. */
void advance_race_clock(void);

#endif
