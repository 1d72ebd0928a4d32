/* From a surveyed centreline to a circuit. import.c calls the other stages in order. */
#ifndef IMPORT_H
#define IMPORT_H

#include "centreline.h"
#include "compile.h"

/* How the road as compiled compares with the survey. */
struct fit {
    double survey_length, road_length;
    double worst_offset, mean_offset;
    double worst_height_error;
    int worst_line;
};

/* Returns the text of a circuit file, for the caller to free, or NULL. */
char *import(const struct centreline *centreline, const char *name, struct fit *fit,
             struct problem *problem);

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

/* curve.c */
bool smooth_survey(struct curve *curve, const struct centreline *centreline,
                   struct problem *problem);

/* pieces.c: a first guess at the straights and bends. Returns the pose that they start from. */
struct pose find_pieces(struct plan *plan, const struct curve *curve, int most_pieces);

/* refine.c: moves them to lie on the curve. */
void refine_pieces(struct plan *plan, struct pose *start, const struct curve *curve);

/* hills.c: gives them heights. Returns the greatest error left, in metres. */
double add_heights(struct plan *plan, const struct curve *curve, int most_pieces);

#endif
