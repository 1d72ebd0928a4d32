/* The file GHOSTS: record laps as practice replays them. A logbook says which place is its own, and
 * a new ghost goes in one that no logbook needs, so the save that follows is what makes it count.
 */
#ifndef GHOSTS_H
#define GHOSTS_H

#include "circuit.h"
#include "front/storage/kept.h"
#include "ghost.h"
#include "shelf.h"

#define GHOST_PLACE_SIZE 512
#define GHOST_PLACES     (OUR_CIRCUITS + MAX_CIRCUITS + 1)
#define GHOSTS_LENGTH    (GHOST_PLACES * GHOST_PLACE_SIZE + 1) /* as for SAVE_LENGTH */

/* At GHOST_START, where the engine sees just the first member. */
extern struct ghost_place {
    struct ghost ghost;
    struct layout layout;
    uint8_t spare[GHOST_PLACE_SIZE - sizeof(struct ghost) - sizeof(struct layout) - 2];
    uint16_t crc;
} ghost_place;

/* Fetches the record lap of the circuit in hand, if it is dry and there is one. Returns a disc
 * error, and then there is no ghost. */
uint8_t ghost_load(void);

/* After practice there: keeps the engine's ghost for the next save, if it is the record lap. */
void ghost_take(void);

/* Whose ghost that is, until it has been saved. */
extern struct logbook *ghost_unsaved;

/* Sets disc_file for a place, and returns its offset. */
uint16_t ghost_point_at(uint8_t place);

#endif
