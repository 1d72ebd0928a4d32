/* Where the ghost is, in the units of circuit.h. */
#ifndef PLACE_H
#define PLACE_H

#include <stdint.h>

extern struct place {
    uint16_t segment; /* lap_segments or more once it has finished */
    uint8_t progress;
    uint8_t line;
} ghost_place;

#endif
