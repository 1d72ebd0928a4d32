/* Finds where a survey's rows start, and which columns hold x, y and the height. */
#ifndef TABLE_H
#define TABLE_H

#include "fields.h"

enum role {
    X,
    Y,
    HEIGHT,
    ROLES
};

#define IN_DEGREES "the points are latitudes and longitudes: convert them to x and y in metres"

struct table {
    int column[ROLES]; /* from 0, or -1 */
    int columns;
    bool has_header;
    bool may_be_prose; /* the header is a comment, or has only spaces between its words */
    int degrees_line;  /* a header that names latitude and longitude, or 0 */
    struct lines data; /* at the first row of numbers */
};

bool table_find(const char *text, struct table *table, struct problem *problem);

/* Reads the next line that is neither empty nor a comment. */
bool next_row(struct lines *lines, struct fields *row);

#endif
