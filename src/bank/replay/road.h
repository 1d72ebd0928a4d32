/* The road around the camera, which may be nowhere near the player. */
#ifndef ROAD_H
#define ROAD_H

#include <stdint.h>

/* The segment, which may be given up to a lap either side of the true one. */
uint16_t within_lap(int16_t segment);

/* While the rings are swapped: fills the ring around a segment, and sets player_segment and
 * player_slot to it. */
void centre_ring(int16_t segment);

#endif
