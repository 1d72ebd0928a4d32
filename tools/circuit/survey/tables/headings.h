/* What a table's columns hold, going by their whole names. */
#ifndef HEADINGS_H
#define HEADINGS_H

#include "csv.h"

enum role {
    X,
    Y,
    HEIGHT,
    LONGITUDE,
    LATITUDE,
    ROLES
};

struct column {
    int index;   /* from 0, or -1 if the table has none */
    double unit; /* in metres or degrees */
};

/* Finds the column for each role. Returns how many have one. */
int read_headings(const struct row *header, struct column *columns);

/* The height by any name but z, which beside an x and a y that are not places is not a height. */
struct column height_besides_z(const struct row *header);

/* Takes the units from a row below the header, where it has any. */
void read_units(const struct row *row, struct column *columns);

#endif
