/* Kerbs, marker posts and signs, and the corners that they mark. */
#ifndef SIGNS_H
#define SIGNS_H

#include "road.h"

struct corner {
    int braking_point, slowest; /* segments */
    double drop;                /* of speed between them, in m/s */
    bool to_right, is_chicane;
};

/* The places where the car slows, the greatest drop in speed first. */
struct corners {
    int count;
    struct corner corner[MAX_SECTIONS];
};

void find_corners(struct corners *list, const struct road *road, const double *speeds);

void place_signs(struct circuit *circuit, const struct road *road, const struct corners *corners);

#endif
