/* Laps made up from a seed, of every shape and size, as circuit files and as surveys. */
#ifndef LAPS_H
#define LAPS_H

#include "read/plan.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

void seed_laps(unsigned seed);
double random_between(double least, double most);
int random_below(int limit);

enum lap_shape {
    CLOCKWISE,
    ANTICLOCKWISE,
    FIGURE_OF_EIGHT,
    LAP_SHAPES
};

struct lap_recipe {
    enum lap_shape shape;
    int corners;
    double length, tightest; /* the least radius, which some corners have */
    double steepest;         /* gradient */
};

struct lap_recipe random_recipe(void);

/* A polygon with rounded corners, which closes exactly. */
void random_lap(struct plan *plan, struct lap_recipe recipe);

/* Rows of x,y,height about `spacing` apart and up to `noise` out, from any start, somewhere on a
 * map grid. The caller frees the text. */
char *survey_text(const struct plan *plan, double spacing, double noise);

#endif
