/* From a surveyed centreline to a circuit. import.c calls the other stages in order. */
#ifndef IMPORT_H
#define IMPORT_H

#include "survey/centreline.h"

/* How the road as compiled compares with the survey. */
struct fit {
    double survey_length, road_length;
    double worst_offset, mean_offset;
    double worst_height_error;
    int worst_line;
};

/* Returns the text of a circuit file, for the caller to free, or NULL. */
char *import(const struct centreline *centreline, const char *name, struct fit *fit,
             struct problem *problem);

#endif
