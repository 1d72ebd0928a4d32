#include "likeness.h"

#include "read/plan.h"

#define STEPS       128
#define MOST_CHORDS 512

/* Further than this from a lap, it does not matter by how much: it is another road. */
#define FAR 40.0 /* m */

static double distance_to_lap(struct point point, const struct path *lap)
{
    double least = INFINITY;
    int stride = 1 + lap->points / MOST_CHORDS;
    for (int i = 0; i < lap->points; i += stride) {
        struct point from = lap->point[i],
                     to = lap->point[i + stride < lap->points ? i + stride : 0];
        double distance =
            chord_distance(point.x - from.x, point.y - from.y, to.x - from.x, to.y - from.y);
        least = distance < least ? distance : least;
    }
    return least;
}

struct straying measure_straying(const struct path *lap, const struct path *from)
{
    struct straying straying = {0, 0};
    double step = loop_length(lap->point, lap->points) / STEPS, next = step / 2;
    for (int i = 0, steps = 0; i < lap->points; i++) {
        struct point a = lap->point[i], b = lap->point[(i + 1) % lap->points];
        double chord = point_distance(a, b);
        for (; next < chord && steps < STEPS; next += step, steps++) {
            double distance = distance_to_lap(point_between(a, b, next / chord), from);
            straying.worst = fmax(straying.worst, distance);
            straying.mean_square += pow(fmin(distance, FAR), 2) / STEPS;
        }
        next -= chord;
    }
    return straying;
}

int most_typical(const struct path *const *laps, const double *handicap, int count)
{
    double fault[MOST_COMPARED] = {0};
    int best = 0;
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < i; other++) {
            double apart = measure_straying(laps[i], laps[other]).mean_square +
                           measure_straying(laps[other], laps[i]).mean_square;
            fault[i] += apart / (count - 1);
            fault[other] += apart / (count - 1);
        }
        fault[i] += handicap[i];
    }
    for (int i = 1; i < count; i++)
        best = fault[i] < fault[best] ? i : best;
    return best;
}
