/* Laps as they reach the importer: logged by a receiver in a car, or drawn on a map. */
#ifndef LOGS_H
#define LOGS_H

#include "read/plan.h"

struct logger {
    double rate;          /* fixes a second */
    double jitter, drift; /* standard deviations in metres: from fix to fix, and over 30 s */
    double laps;
    bool uses_pits; /* it starts and ends in a pit lane, and calls there if it has laps to spare */
    int stops, gaps, wild_fixes, lost_heights;
};

struct logger random_logger(void);

/* Both return GPX from anywhere on the globe, for the caller to free. */
char *log_text(const struct plan *plan, struct logger logger);

/* A point for every so many radians of a bend, a little out, and none along a straight. The heights
 * are a coarse terrain model's. */
char *drawing_text(const struct plan *plan, double angle);

#endif
