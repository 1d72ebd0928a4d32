/* Distant cars, ready drawn. asm/paint/stamp.s reads them. */
#ifndef SPRITES_H
#define SPRITES_H

#include "../reader.h"

#include <stdint.h>

#define MAX_SPRITES    8
#define WIDEST_SPRITE  13 /* pixels: four columns at any place in a byte */
#define LARGEST_SPRITE 16 /* size */

enum plane {
    PLANE_KEEP, /* the bits of the screen that show through */
    PLANE_RED,  /* the bits to set, on a line that is painted red */
    PLANE_WHITE,
    PLANES
};

/* A row of pixels is stored at all four places in a byte, one after another. */
struct sprites {
    int count;
    uint8_t of_size[LARGEST_SPRITE + 1];
    int largest;
    uint8_t columns[MAX_SPRITES];
    uint8_t half_width[MAX_SPRITES];
    uint8_t first_line[MAX_SPRITES + 1];
    uint8_t lines[128]; /* each the start of a row in the planes, plus its enum livery_ink */
    uint8_t planes[PLANES][256];
    int plane_bytes;
};

/* Reads the block that the word "sprite" has begun, and returns the first word after it. */
char *read_sprite(struct reader *reader, struct sprites *sprites);

#endif
