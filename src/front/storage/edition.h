/* Which edition of the engines runs: docs/editions.md. */
#ifndef EDITION_H
#define EDITION_H

#include "kept.h"

/* Sets kept.bank. */
void find_bank(void);

/* launch.s goes by the same two. */
#define RUNS_BANK_EDITION (kept.bank != NO_BANK && !SETTINGS.only_32k)

#define OUTING_HAS_GHOST                                                                           \
    (outing.mode == MODE_PRACTICE || (outing.mode == MODE_QUALIFYING && RUNS_BANK_EDITION))

/* A bit for each bank of sideways RAM that holds nothing, from bank 0 up. */
uint16_t free_banks(void);

/* Returns the bank that was paged in, which must be put back. */
uint8_t page_in(uint8_t bank);

#endif
