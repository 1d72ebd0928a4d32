/* Saves of version 1. Both calls follow one that returned DISC_OLDER, and return a disc error. */
#ifndef UPGRADE_H
#define UPGRADE_H

#include <stdint.h>

/* Fills kept.state, and leaves the disc as it is. */
uint8_t upgrade_load(void);

/* Writes the same save in today's format, beyond the old slots, so that a power cut loses nothing.
 * A file that has no room for it is lengthened. */
uint8_t upgrade_store(void);

#endif
