/* What the front end's logic needs around it on the host: a disc that can fail, and circuits. */
#ifndef RIG_H
#define RIG_H

#include <stdbool.h>

#include "front/save/ghosts.h"
#include "front/save/slot.h"
#include "front/storage/disc.h"

#define SAVE_SECTORS   (SAVE_LENGTH / SECTOR_SIZE + 1)
#define GHOSTS_SECTORS (GHOSTS_LENGTH / SECTOR_SIZE + 1)

/* GHOSTS follows SAVE, after `save_room` sectors. */
struct drive {
    uint8_t save[SAVE_SECTORS * SECTOR_SIZE];
    uint8_t ghosts[GHOSTS_SECTORS * SECTOR_SIZE];
    uint16_t save_length;
    int save_room;
    bool bad_sector[SAVE_SECTORS + GHOSTS_SECTORS];
    bool ignores_writes;
    bool tears;           /* whether the sector being written at a power cut is left unreadable */
    long bytes_until_cut; /* or negative for no cut */
    long bytes_written;
};

extern struct drive drive;

void insert_blank_disc(void);

/* Switches on with the circuits in `cards`. Returns what loading the save does. */
uint8_t switch_on_again(void);
/* The same with circuits whose layouts' low halves are first_layout, first_layout + step, and so
 * on. */
uint8_t switch_on(uint8_t circuits, int first_layout, int step);
void set_layout(int circuit, struct layout layout);

/* Saves as the game does, dropping nothing. */
uint8_t store(void);

/* On every circuit, in 0.02 s: the Professional's lap, and bronze. Each better medal is 100 less.
 */
#define RIG_LAP_TIME 3000
#define RIG_BRONZE   3400
#define RIG_WING     25

#endif
