/* Splits a row of a table, whatever separates its fields. */
#ifndef FIELDS_H
#define FIELDS_H

#include "read/text.h"

#define MAX_FIELDS 64

struct fields {
    int count; /* up to the last that is not empty */
    char separator;
    char *field[MAX_FIELDS];
    char text[MAX_LINE_BYTES + 1];
};

/* Fields lose their quotes and the spaces round them. A # starts a comment, unless it starts one of
 * a spreadsheet's errors, such as #DIV/0!. */
void fields_split(struct fields *fields, const char *row);

/* Reads a field that is one number, perhaps with its thousands grouped or followed by "m". */
bool field_number(const char *field, double *value);

#endif
