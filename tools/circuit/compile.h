/* From a closed plan to the engine's tables. compile.c calls the other stages in order. */
#ifndef COMPILE_H
#define COMPILE_H

#include "road.h"

struct compiled {
    struct circuit circuit;
    struct road road; /* as the engine will see it */
    double lap_seconds;
};

bool compile(const struct plan *plan, struct compiled *compiled, struct problem *problem);

/* The segments of the planned road at which sections start; one more entry has the lap's end. */
struct cuts {
    int count;
    int at[MAX_SECTIONS + 1];
};

/* cuts.c. False if the lap needs more sections than there are. */
bool choose_cuts(struct cuts *cuts, const struct road *planned, const bool *ends_piece);

/* shape.c: the sections' lengths and headings. */
void fit_shape(struct circuit *circuit, const struct cuts *cuts, const struct road *planned);

/* slopes.c */
void fit_slopes(struct circuit *circuit, const struct cuts *cuts, const struct road *planned);

/* line.c: a smooth racing line for a road, and the sections' nearest to it. */
void find_racing_line(struct road *road);
void fit_line(struct circuit *circuit, const struct road *road);

/* speeds.c: the speed at each segment of the best lap, the sections' speeds, and their lap. */
void find_best_speeds(const struct road *road, double *speeds);
void fit_speeds(struct circuit *circuit, const struct road *road);
double lap_seconds(const struct circuit *circuit, double *speeds);

/* scenery.c: kerbs, posts and signs. */
void place_scenery(struct circuit *circuit, const struct road *road, const double *speeds);

#endif
