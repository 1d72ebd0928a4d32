/* Sets of places. */
#ifndef PLACES_H
#define PLACES_H

#include <stdint.h>

#include "opcodes.h"

#define MAX_PLACES  2560
#define PLACE_WORDS (MAX_PLACES / 64)

/* The registers' masks apply to the first word. */
struct places {
    uint64_t words[PLACE_WORDS];
};

static inline bool has_place(const struct places *set, int place)
{
    return set->words[place / 64] >> place % 64 & 1;
}

static inline void add_place(struct places *set, int place)
{
    set->words[place / 64] |= UINT64_C(1) << place % 64;
}

static inline void remove_place(struct places *set, int place)
{
    set->words[place / 64] &= ~(UINT64_C(1) << place % 64);
}

static inline bool is_empty(const struct places *set)
{
    uint64_t any = 0;
    for (int word = 0; word < PLACE_WORDS; ++word)
        any |= set->words[word];
    return !any;
}

/* Returns whether the set grew. */
static inline bool add_places(struct places *restrict set, const struct places *restrict more)
{
    uint64_t gained = 0;
    for (int word = 0; word < PLACE_WORDS; ++word) {
        gained |= more->words[word] & ~set->words[word];
        set->words[word] |= more->words[word];
    }
    return gained;
}

static inline void keep_places(struct places *restrict set, const struct places *restrict kept)
{
    for (int word = 0; word < PLACE_WORDS; ++word)
        set->words[word] &= kept->words[word];
}

#endif
