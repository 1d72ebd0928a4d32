/* What a table's columns hold, going by their values. */
#ifndef VALUES_H
#define VALUES_H

#include "headings.h"

struct layout {
    struct csv data;             /* before the first row of points */
    struct column column[ROLES]; /* X and Y are the longitude and latitude if `in_degrees` */
    int columns;
    bool has_header, in_degrees;
};

/* With no header: x and y come first, after any row numbers, distances or times, and a height is
 * told from widths by its values. */
bool guess_columns(struct layout *layout, int first_number, struct problem *problem);

/* Whether x and y vary as much as they would round a circuit, in metres. */
bool spans_a_circuit(const struct layout *layout);

/* Sees whether x and y are really degrees, as mapping programs write them. */
bool recognise_degrees(struct layout *layout, struct problem *problem);

#endif
