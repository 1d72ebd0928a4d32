/* The two lists in the newest slot that outlast the disc's circuits and the season: logbooks, by
 * layout, and champions, by name. Each is kept with the latest first. */
#ifndef SHELF_H
#define SHELF_H

#include "front/storage/kept.h"

#define OUR_CIRCUITS 6

/* The layouts of the circuits that ship. */
extern const struct layout our_layouts[OUR_CIRCUITS];

/* Whether the circuit ships or is on the disc. Its logbook is then never dropped. */
uint8_t layout_is_precious(const struct layout *layout);

/* Fills the disc's circuits' logbooks from the slot. */
void shelf_take(void);

/* Puts them and the latest champion in the slot. To make room it drops the oldest entries, but no
 * more than `allowed`. If that is not enough it returns 0, and describes the next to go. */
uint8_t shelf_put(uint8_t allowed);

extern struct loss {
    struct name name;
    uint16_t record; /* 0 for a champion; NO_LAP_TIME for a logbook that has only a set-up */
} loss;

#endif
