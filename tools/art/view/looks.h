/* A circuit's look: its colours and skyline, and the shapes that it is planted with. */
#ifndef LOOKS_H
#define LOOKS_H

#include "../reader.h"
#include "scenery.h"

#define LOOK_FILLERS 3

struct look_text {
    char name[MAX_NAME_LENGTH + 1];
    char landmark[MAX_NAME_LENGTH + 1];
    char fillers[LOOK_FILLERS][MAX_NAME_LENGTH + 1];
    int percent_filled;
    struct look look;
};

/* The next word, as one of the BBC's eight colours. */
uint8_t read_colour(const struct reader *reader);

/* Reads the block that the word "look" has begun, and returns the first word after it. */
char *read_look(struct reader *reader, struct look_text *text);

#endif
