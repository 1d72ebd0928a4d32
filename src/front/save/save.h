/* Loading and saving kept.state. */
#ifndef SAVE_H
#define SAVE_H

#include "front/storage/kept.h"

/* Fills kept.state from the newest good slot, or with defaults. Returns a disc error: DISC_DAMAGED
 * if a slot had to be passed over, and DISC_OLDER if upgrade_load must finish the job. */
uint8_t save_load(void);
/* Fills it from the slot in hand. */
void save_take(void);

/* Writes kept.state over the older slot and reads it back. Returns a disc error: DISC_CROWDED if
 * more than `losses` old records or titles would have to go (shelf.h), and DISC_OLDER if
 * upgrade_store must come first. */
uint8_t save_store(uint8_t losses);

/* Reads the disc's champions, the latest first, and returns how many there are. They are in the
 * file's buffer. */
uint8_t save_champions(const struct champion **list);

#endif
