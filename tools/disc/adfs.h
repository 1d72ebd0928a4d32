/* Acorn ADFS images of the large kind (.adl): two sides of 80 tracks, with every file in the root
 * directory. */
#ifndef ADFS_H
#define ADFS_H

#include "disc.h"

#define ADFS_SECTORS 2560

extern const struct format adfs;

int is_adfs(const uint8_t image[MAX_IMAGE_BYTES]);

#endif
