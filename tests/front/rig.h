/* What the front end's logic needs around it on the host: a disc that can fail, and circuits. */
#ifndef RIG_H
#define RIG_H

#include <stdbool.h>

#include "front/storage/disc.h"
#include "front/storage/save.h"

#define SAVE_SECTORS 7

struct drive {
    uint8_t save[SAVE_SECTORS * SECTOR_SIZE];
    uint16_t save_length;
    bool bad_sector[SAVE_SECTORS];
    bool ignores_writes;
    bool tears;           /* whether the sector being written at a power cut is left unreadable */
    long bytes_until_cut; /* or negative for no cut */
};

extern struct drive drive;

void insert_blank_disc(void);

/* Switches on with circuits whose layouts are first_layout, first_layout + step, and so on.
 * Returns what save_load does. */
uint8_t switch_on(uint8_t circuits, int first_layout, int step);

/* The Professional's lap on every circuit, in 0.02 s. */
#define RIG_LAP_TIME 3000

#endif
