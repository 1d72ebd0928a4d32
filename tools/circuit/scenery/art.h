/* The looks and shapes of assets/art/looks, as tools/art/view converts them. Each list ends with an
 * entry that has no name. */
#ifndef SCENERY_ART_H
#define SCENERY_ART_H

#include "scenery.h"

struct shape_art {
    const char *name;
    int length;
    uint8_t bytes[255];
};

struct look_art {
    const char *name;
    const char *landmark;
    const char *fillers[3];
    int percent_filled;
    uint8_t bytes[sizeof(struct look)];
};

extern const struct shape_art shape_art[];
extern const struct look_art look_art[];

#endif
