/* Why a file was refused. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include <stdbool.h>

struct problem {
    int line; /* from 1, or 0 if the file could not be read at all */
    char cause[512];
};

/* Fills in the problem and returns false, for `return refuse(...)`. */
__attribute__((format(printf, 3, 4))) bool refuse(struct problem *problem, int line,
                                                  const char *format, ...);

#endif
