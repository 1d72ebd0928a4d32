/* The file SAVE: two slots, written in turn. docs/saves.md gives the format. */
#ifndef SLOT_H
#define SLOT_H

#include "front/storage/kept.h"
#include "target.h"

#define SAVE_MAGIC   "CHIC"
#define SAVE_VERSION 2
#define SLOT_SIZE    1536

/* The last byte is never written. Writing it would make DFS rewrite the catalogue, which a power
 * cut or MAME's 8271 could ruin. */
#define SAVE_LENGTH (2 * SLOT_SIZE + 1)

/* Both of version 1's slots lie within the first of today's. */
#define V1_SLOT_SIZE 768
#define V1_LENGTH    (2 * V1_SLOT_SIZE + 1)

#define SHELF_SIZE    38
#define MAX_CHAMPIONS 20

#ifndef __CC65__
#pragma pack(push, 1)
#endif

/* Every version's slots start so. */
struct slot_header {
    char magic[4];
    uint8_t version;
    uint16_t owner;
    uint16_t count; /* of saves: from 1, and back to 1 after 65,535 */
};

struct shelved {
    struct layout layout;
    struct logbook logbook;
};

/* What changes most comes first, because a save stops at the last sector that has changed. The
 * spare bytes start as zeros, and a save keeps whatever it finds in them. */
struct slot {
    struct slot_header header;
    uint16_t crc; /* of the slot, taking these two bytes as zeros */
    uint8_t shelved;
    uint8_t champions;
    struct settings settings;
    uint8_t spare_settings[51 - sizeof(struct settings)];
    struct season season;
    uint8_t spare_season[384 - sizeof(struct season)];
    struct shelved shelf[SHELF_SIZE];        /* the latest to be on the disc first */
    struct champion champion[MAX_CHAMPIONS]; /* the latest first */
    uint8_t spare[34];
};

#ifndef __CC65__
#pragma pack(pop)
#endif

/* The file's buffer. */
extern struct save_file {
    struct slot slots[2];
    uint8_t last_byte;
} save_file;

/* The slot that holds the latest save, or is being made into the next. */
extern struct slot *newest;
IN_ZERO_PAGE("newest")

/* Makes `newest` a new disc's save, which has a count of 0. */
void slot_clear(void);
/* Sets its CRC. */
void slot_seal(struct slot *slot);
uint8_t slot_is_later(const struct slot_header *slot, const struct slot_header *than);

/* Reads the file and finds `newest`. Returns a disc error: DISC_DAMAGED if a slot had to be passed
 * over, and DISC_OLDER if the file is version 1's. */
uint8_t slots_read(void);
/* What that found. */
extern uint8_t file_has_bad_sector, file_is_short;

/* Whether `newest` goes on from the save that the game last read or wrote. */
uint8_t slot_is_ours(void);

/* Writes the start of `newest` over the file, from an offset. Returns a disc error. */
uint8_t slot_write(uint16_t offset, uint16_t length);

#endif
