/* Decides which of a survey's traces is the circuit. */
#ifndef CHOOSE_H
#define CHOOSE_H

#include "lap.h"
#include "survey/survey.h"

#include <stdio.h>

/* There is a lap for each trace. `wanted` is a number from the list or a part of a name, or NULL
 * for the one that is plainly the lap. Returns its index and says which it is, or else returns -1
 * and lists them. */
int choose_trace(const struct survey *survey, const struct lap *laps, const char *wanted,
                 FILE *notes, struct problem *problem);

#endif
