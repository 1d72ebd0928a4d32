/* Shapes made of rectangles. scenery.h has the bytes. */
#ifndef SHAPES_H
#define SHAPES_H

#include "../reader.h"

#include <stdint.h>

struct shape {
    char name[MAX_NAME_LENGTH + 1];
    uint8_t bytes[255];
    int length;
};

/* Reads the block that the word "shape" has begun, and returns the first word after it. With
 * `mirrors NAME`, the shape is the mirror image of one of the `count` before it. */
char *read_shape(struct reader *reader, struct shape *shapes, int count);

#endif
