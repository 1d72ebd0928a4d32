/* What sets the rivals apart, besides how quick they are. A character is a byte of four traits. */
#ifndef CHARACTERS_H
#define CHARACTERS_H

#include "outing.h"

/* Each trait runs from 0 to 2, and 1 is ordinary. */
#define DARING(character)   ((character)&3)        /* cautious, to quick to attack */
#define MISTAKES(character) ((character) >> 2 & 3) /* steady, to wild */
#define BENDS(character)    ((character) >> 4 & 3) /* best on fast circuits, to twisty ones */
#define RAIN(character)     ((character) >> 6)     /* hates it, to loves it */

#define CHARACTER(daring, mistakes, bends, rain)                                                   \
    ((daring) | (mistakes) << 2 | (bends) << 4 | (rain) << 6)

extern const uint8_t characters[CARS]; /* by driver */

#endif
