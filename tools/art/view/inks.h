/* The view's inks: a screen byte for even lines and one for odd lines. */
#ifndef INKS_H
#define INKS_H

#include "../reader.h"

#include <stdint.h>

struct ink {
    const char *name;
    const char *even, *odd; /* four pixels each, as pixel_bits takes them */
};

/* The engine fills in these four for each car. The second holds the body's odd lines. */
enum livery_ink {
    INK_BODY,
    INK_BODY_ODD,
    INK_WING,
    INK_HELMET
};

#define INKS 16
extern const struct ink inks[INKS];

/* By enum paint, and then the ghost's. */
extern const struct ink paints[];

/* The number of the ink that a word names. */
int find_ink(const struct reader *reader, const char *word);

/* Four pixels of k (black), r (red), # (white) or g (the ground's colour), as a screen byte. */
uint8_t pixel_bits(const char *pixels);

#endif
