/* A circuit on its way along the lead: its card, its road, and where things stand beside it. Their
 * shapes and the circuit's look are instructions to the painter, so they are never taken from the
 * lead. One of this disc's circuits lends them. */
#ifndef PARCEL_H
#define PARCEL_H

#include <stddef.h>

#include "circuit.h"
#include "link/messages.h"

extern struct circuit_card parcel_card;
extern struct circuit parcel_circuit; /* where the engine reads it */

#define PARCEL_CIRCUIT_BYTES                                                                       \
    (offsetof(struct circuit, scenery) + offsetof(struct scenery, shape_starts))
#define BLOCKS_FOR(bytes) ((uint8_t)((bytes + BLOCK_BYTES - 1) / BLOCK_BYTES))
#define CARD_BLOCKS       BLOCKS_FOR(sizeof(struct circuit_card))
#define PARCEL_BLOCKS     ((uint8_t)(CARD_BLOCKS + BLOCKS_FOR(PARCEL_CIRCUIT_BYTES)))

/* For a block whose number is below PARCEL_BLOCKS. */
void parcel_give(struct block *block);
void parcel_take(const struct block *block);

/* When all have been taken. Returns 0 if the circuit tool could not have made this. Otherwise it
 * fits the things to the shapes that are here, of which `filler` is the kind to use. */
uint8_t parcel_unwrap(uint8_t filler);

#endif
