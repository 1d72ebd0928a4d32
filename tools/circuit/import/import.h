/* From a map or a log to a circuit. docs/importing.md describes the stages. */
#ifndef IMPORT_H
#define IMPORT_H

#include "survey/formats.h"

struct import_options {
    const char *line; /* its number or name, or NULL */
    bool reverse;
    bool has_start;
    double start; /* m on from the first point */
    double scale;
};

#define NO_OPTIONS ((struct import_options){.scale = 1})

/* Returns the text of a circuit file, or NULL. The report has a line for each thing that was
 * decided and for each figure of the fit, or after a refusal the lines that could be chosen, if
 * that would help. The caller frees both. */
char *import(const struct file *file, struct import_options options, char **report,
             struct problem *problem);

#endif
