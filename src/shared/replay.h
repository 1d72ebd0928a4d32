/* The replay of the last race, as it lies at the top of the bank edition's sideways RAM.
 * docs/replay.md says who writes each part, and how the tape is coded. */
#ifndef REPLAY_H
#define REPLAY_H

#include <stddef.h>

#include "memory_map.h"

#define MOST_BANKS     16
#define TICKS_A_SECOND 25

/* In every bank but the first, the tape starts beyond all that could be read as a ROM's header. */
#define LATER_TAPE_START (BANK_START + 0x0104)

struct replay {
    /* From the race engine. */
    uint16_t seconds; /* that the tape lasts */
    uint8_t ticks;    /* and beyond those */
    uint8_t is_cut_short;
    uint8_t start[offsetof(struct outing, end)]; /* the outing, as the race began */

    /* From the front end, before the race: the tape's banks, this one first, and then NO_BANK. */
    uint8_t banks[MOST_BANKS + 1];

    /* The front end's own, from after the race and before it took the result. */
    struct outing results;
    uint8_t state[WORK_START - KEPT_START];

    /* The tape follows, up to BANK_END. */
};

/* At BANK_SPARE_START. */
extern struct replay replay;

#endif
