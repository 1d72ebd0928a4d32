/* Reads a map or a log, in whichever format it is. */
#ifndef FORMATS_H
#define FORMATS_H

#include "survey.h"

#define MAX_SURVEY_BYTES (512 << 20)

/* A whole file, with a zero after it. */
struct file {
    const char *path;
    char *bytes;
    size_t size;
};

/* The caller frees the bytes, whatever the result. */
bool file_load(struct file *file, const char *path, struct problem *problem);

/* Whether its extension is that of a format of points. */
bool is_survey_name(const char *path);

/* Gives at least one trace, and none that is empty. The caller frees the survey in any case. */
bool survey_read(const struct file *file, struct survey *survey, struct problem *problem);

#endif
