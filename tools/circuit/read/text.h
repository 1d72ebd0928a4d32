/* Lines, numbers and names, as people type and save them. Both readers build on this. */
#ifndef TEXT_H
#define TEXT_H

#include "problem.h"

#include <stddef.h>

#define MAX_FILE_BYTES (16 << 20)
#define MAX_LINE_BYTES 4000
#define MAX_NAME_BYTES 120

/* The whole of a text file, for the caller to free, or NULL. */
char *text_load(const char *path, struct problem *problem);

struct lines {
    const char *rest;
    int number;
    char text[MAX_LINE_BYTES + 1]; /* without its ending; no-break spaces and minus signs plain */
};

/* Fails if any line is too long. */
bool lines_start(struct lines *lines, const char *text, struct problem *problem);
bool lines_next(struct lines *lines);

/* Reads a decimal number with a point or a comma. Returns what follows it, or NULL. */
const char *scan_number(const char *text, double *value);

/* True for a number like 1,200, whose comma could mark thousands or decimals. */
bool has_doubtful_comma(const char *number);

/* Turns a name's control codes into spaces, and checks it. */
bool clean_name(char *name, int line, struct problem *problem);

/* Converts a name to printable ASCII of at most size - 1 characters. False if it is not UTF-8. */
bool name_to_ascii(const char *name, char *ascii, size_t size);

#endif
