/* Players' names, packed to fit in the memory that a race leaves alone. */
#ifndef NAMES_H
#define NAMES_H

#include "kept.h"

#define NAME_ALPHABET      " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.'"
#define NAME_ALPHABET_SIZE 40

extern const char name_alphabet[];

/* The text is at most NAME_LENGTH characters of the alphabet. */
void name_pack(struct name *name, const char *text);

/* The text lasts until the next call, and has no trailing spaces. */
const char *name_text(const struct name *name);

#endif
