/* The best lap that the player's car has in it, by way of a point mass with the same grip, drag and
 * gears. tests/tuning holds it to the lap that a search finds for the car itself. */
#ifndef POINT_MASS_H
#define POINT_MASS_H

#include "road.h"

/* The way that the car goes, by segment. */
struct path {
    int segments;
    double curvature[MAX_SEGMENTS], metres[MAX_SEGMENTS], slope[MAX_SEGMENTS];
};

struct setup {
    int wing, gearing, weather;
};

/* It uses all the road that a record allows, which is more than the racing line does. */
void find_best_path(struct path *path, const struct road *road);

/* In seconds. */
double point_mass_lap(const struct path *path, struct setup car);

#endif
