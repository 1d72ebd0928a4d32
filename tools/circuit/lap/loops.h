/* Finds one clean lap in a trace that covers the same road again: one that overruns its start, or a
 * whole session with its out lap, its stops and its in lap. */
#ifndef LOOPS_H
#define LOOPS_H

#include "survey/path.h"

struct loop {
    struct path path; /* empty if the trace never comes round; the caller frees it */
    double share;     /* of the trace from which it goes on to make such a lap */
    int most_laps;    /* that it makes from any one place */
};

struct loop find_loop(const struct path *trace);

#endif
