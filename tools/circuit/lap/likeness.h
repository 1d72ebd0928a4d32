/* How nearly laps follow one road. */
#ifndef LIKENESS_H
#define LIKENESS_H

#include "survey/path.h"

/* The most laps that are worth comparing with each other. */
#define MOST_COMPARED 15

/* How far one lap strays from another, in metres, judged at even steps round it. */
struct straying {
    double worst, mean_square;
};

struct straying measure_straying(const struct path *lap, const struct path *from);

/* Which lap is nearest to all the others, once each has its handicap in square metres. */
int most_typical(const struct path *const *laps, const double *handicap, int count);

#endif
