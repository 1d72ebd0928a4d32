/* The road around the player: a ring of segments, made from the circuit's sections as the player
 * moves. circuit.h has the units. */
#ifndef TRACK_H
#define TRACK_H

#include "circuit.h"
#include "target.h"

#define RING_SIZE   64
#define RING_MASK   (RING_SIZE - 1)
#define RING_AHEAD  41 /* segments known ahead of the player's */
#define RING_BEHIND (RING_SIZE - 1 - RING_AHEAD)

extern struct circuit circuit;

/* Each holds the value at the cross-section where a segment starts. */
extern uint8_t ring_heading[RING_SIZE];
extern int8_t ring_slope[RING_SIZE];
extern uint8_t ring_line[RING_SIZE]; /* the racing line */
extern uint8_t ring_speed[RING_SIZE];
extern uint8_t ring_flags[RING_SIZE]; /* the section's, with the sign on its first segment only */

extern uint16_t lap_segments;
IN_ZERO_PAGE("lap_segments")
extern uint16_t player_segment; /* from the start line: 0 to lap_segments - 1 */
IN_ZERO_PAGE("player_segment")
extern uint8_t player_slot; /* the player's segment in the ring */
IN_ZERO_PAGE("player_slot")

/* The player's crossings of the start line, less those backwards, since someone last cleared it. */
extern uint8_t line_crossings;

/* Sets lap_segments, and fills the ring around a segment this far short of the start line. */
void track_start(uint8_t segments_before_line);

/* Move the player on or back by one segment. */
void track_advance(void);
void track_retreat(void);

#endif
