/* A set-up is the two wings and the gearing, packed into a word. The one in hand is in the outing
 * block. */
#ifndef SET_UP_H
#define SET_UP_H

#include "outing.h"

#define PACK_SET_UP(front, rear, gearing)                                                          \
    (1 + ((front) * (MAX_WING + 1) + (rear)) * (MAX_GEARING + 1) + (gearing))

/* Stands for the circuit's own choice for the weather. */
#define USUAL_SET_UP 0

void set_up_unpack(uint16_t packed);
uint16_t set_up_pack(void);

/* For the circuit in hand and outing.weather. */
uint16_t set_up_usual(void);

#endif
