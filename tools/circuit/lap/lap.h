/* From a trace to the lap that it holds. */
#ifndef LAP_H
#define LAP_H

#include "tidy.h"

/* Ends this near to each other have met: about what a logger covers between fixes. */
#define MEETING_GAP 60 /* m */

enum closure {
    OPEN,
    LOOSE, /* its ends are far apart, but could be joined by a straight */
    CLOSED
};

struct lap {
    struct path path; /* from the place nearest to the trace's first point; the caller frees it */
    double length;
    double laps_driven;
    double gap; /* between the ends of the trace, if it is the whole lap */
    enum closure closure;
    struct point start, end; /* of the trace */
    struct strays strays;
};

/* Uses up the trace. If that is not a lap, the result is the trace, tidied. */
struct lap find_lap(struct path *trace);

/* Refuses a lap that has too few points, does not close, or has a point far out of line. */
bool check_lap(const struct lap *lap, struct problem *problem);

#endif
