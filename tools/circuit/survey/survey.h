/* What a map or a log holds, whatever its format: lines of points. The code calls such a line a
 * trace, to tell it from a line of the file. */
#ifndef SURVEY_H
#define SURVEY_H

#include "path.h"
#include "read/text.h"

#define MAX_POINTS  2500000 /* a day and a night at 25 fixes a second are 2,160,000 */
#define MAX_TRACES  10000
#define MAX_NESTING 2048 /* as in jansson */

struct trace {
    struct path path;
    char name[MAX_NAME_BYTES + 1];
    char other_names[MAX_NAME_BYTES + 1]; /* that it can be chosen by, such as its town */
    char place[40];                       /* in a file whose points have no lines */
    int feature;                          /* the same for the parts of one thing on the map */
    bool continues;                       /* the log of the trace before, after a break */
    int parts;                            /* that were joined to make it */
};

/* Starts as {0}. */
struct survey {
    struct trace *trace;
    int traces, points;
    bool in_degrees;   /* x is the longitude and y the latitude */
    int height_column; /* of a table, from 1 */
    char name[MAX_NAME_BYTES + 1];
};

/* Starts another trace, in place of the last if that is empty. NULL if there are too many. */
struct trace *survey_add_trace(struct survey *survey, int line, struct problem *problem);

/* Checks a point and adds it to the last trace, unless it is a logger's mark for "no fix". */
bool survey_add_point(struct survey *survey, struct point point, struct problem *problem);

void survey_free(struct survey *survey);

/* Makes a name of any UTF-8 text: one line, with single spaces, cut to MAX_NAME_BYTES. */
void copy_name(char *name, const char *text);

#endif
