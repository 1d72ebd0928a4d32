/* The file SAVE: two slots, written in turn. docs/saves.md gives the format. */
#ifndef SAVE_H
#define SAVE_H

#include "kept.h"

#define SAVE_VERSION  1
#define SLOT_SIZE     768
#define SLOT_LOGBOOKS 30

/* The last byte is never written. Writing it would make DFS rewrite the catalogue, which a power
 * cut or MAME's 8271 could ruin. */
#define SAVE_LENGTH (2 * SLOT_SIZE + 1)

#define DEFAULT_WING       20
#define DEFAULT_STICK_GAIN 72

/* Memory is short, so a new season is made up in the file's buffer, which is free between calls. */
union scratch {
    uint8_t file[SAVE_LENGTH];
    struct season draft;
};

extern union scratch scratch;
extern const struct settings default_settings;

/* Fills kept.state from the newest good slot, or with defaults. Returns a disc error, which is
 * DISC_DAMAGED if a slot had to be passed over. */
uint8_t save_load(void);

/* Whether kept.state differs from what was last loaded or offered to the disc. */
uint8_t save_is_due(void);

/* Writes kept.state over the older slot and reads it back. Returns a disc error. */
uint8_t save_store(void);

#endif
