/* A survey made ready for fitting. */
#ifndef CURVE_H
#define CURVE_H

#include "survey/centreline.h"

#define SAMPLE_METRES 3
#define MAX_SAMPLES   4096

/* The survey, evenly spaced and free of noise. One more entry repeats the first. */
struct curve {
    int samples;
    double step;
    double length;       /* of the lap, with the corners that smoothing cuts */
    double least_length; /* that a fit may have */
    struct point origin; /* the survey's first point, from which these are measured */
    struct point point[MAX_SAMPLES + 1];
    double heading[MAX_SAMPLES + 1]; /* not wrapped */
};

bool smooth_survey(struct curve *curve, const struct centreline *centreline,
                   struct problem *problem);

#endif
