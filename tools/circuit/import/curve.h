/* A survey made ready for fitting. */
#ifndef CURVE_H
#define CURVE_H

#include "survey/path.h"

#define SAMPLE_METRES 3
#define MAX_SAMPLES   4096

/* The survey, evenly spaced and free of noise. One more entry repeats the first. */
struct curve {
    int samples;
    double step;
    double length;       /* of the lap, with the corners that smoothing cuts */
    double least_length; /* that a fit may have */
    bool was_noisy;
    double wobble;       /* that noise leaves in the heading, in square radians times metres */
    struct point origin; /* the survey's first point, from which these are measured */
    struct point point[MAX_SAMPLES + 1];
    double heading[MAX_SAMPLES + 1]; /* not wrapped */
};

/* The lap must be within half again of the limits of length. */
void smooth_survey(struct curve *curve, const struct path *lap);

/* Makes another sample the first. It may be numbered from before the start, or past the end. */
void curve_start_at(struct curve *curve, int sample);

#endif
