/* Fits straights, bends and hills to a curve. */
#ifndef FIT_H
#define FIT_H

#include "curve.h"
#include "read/plan.h"

/* How the road as compiled compares with the lap's points. */
struct fit {
    double survey_length, road_length;
    double worst_offset, mean_offset;
    double worst_height_error;
    struct point worst_point;
};

/* Returns the text of a circuit file, for the caller to free, or NULL. */
char *fit_circuit(const struct path *lap, struct curve *curve, bool has_heights, const char *name,
                  struct fit *fit, struct problem *problem);

#endif
