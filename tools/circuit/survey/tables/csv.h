/* The project's reader of CSV: rows of fields, with one separator for the whole file. */
#ifndef CSV_H
#define CSV_H

#include "read/text.h"

#define MAX_FIELDS 1024

/* A copy goes on reading from the same place. */
struct csv {
    struct lines lines;
    char separator; /* a space stands for any run of spaces and tabs */
};

struct row {
    int count; /* of fields up to the last that is not empty */
    int cells; /* with the empty ones after it */
    char *field[MAX_FIELDS];
    char text[MAX_LINE_BYTES + 1];
};

/* Takes as the separator whichever makes numbers of the file's first rows. */
bool csv_open(struct csv *csv, const char *text, struct problem *problem);

/* Reads the next line that is neither empty nor a comment. */
bool csv_next(struct csv *csv, struct row *row);

/* What follows the mark if the whole line is a comment, or else NULL. */
const char *comment_text(const char *line);

/* Fields lose their quotes and the spaces round them, and the row loses any comment. */
void row_split(struct row *row, const char *line, char separator);

/* Empty for a column that the row does not have. */
const char *row_field(const struct row *row, int column);

/* Reads a field that is one number, perhaps with its thousands grouped or followed by "m". */
bool field_number(const char *field, double *value);

/* Reads an angle, such as -1.015, 1.015 W or W1°00'54". */
bool field_degrees(const char *field, double *value);

#endif
