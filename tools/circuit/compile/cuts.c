/* Divides the lap into sections: at the ends of every piece, and then wherever a cut does most
 * for the braking points, the racing line and the hills, until the engine's table is full. */
#include "cuts.h"

#include "speeds.h"

#include <string.h>

/* What one section may span, with room left for the rounding that follows. */
#define MAX_LENGTH 240
#define MAX_TURN   (120 * HEADING_STEP)

/* A step of heading is too coarse to aim a longer section than this. */
#define LONG_SECTION 80

/* A cut is worth making for an error of this size. */
#define LINE_ERROR    0.35 /* m */
#define SLOPE_ERROR   0.004
#define BRAKING_ERROR 0.5 /* m/s */

#define ESSENTIAL 1e6

/* The sign for a bend stands this many segments before the braking point. */
#define WARNING_SEGMENTS 12
#define WARNED_BRAKING   8.0 /* m/s */

struct candidate {
    int at;
    double worth;
};

static void consider(struct candidate *best, int at, double worth)
{
    if (worth > best->worth)
        *best = (struct candidate){at, worth};
}

static void add_cut(struct cuts *cuts, int at)
{
    int s = 0;
    while (cuts->at[s] < at)
        s++;
    if (cuts->at[s] == at)
        return;
    memmove(&cuts->at[s + 1], &cuts->at[s], (size_t)(++cuts->count - s) * sizeof *cuts->at);
    cuts->at[s] = at;
}

/* How far a value is from running evenly between two cuts. */
static double bulge(const double *values, int from, int at, int to)
{
    return fabs(values[at] - values[from] -
                (values[to] - values[from]) * (at - from) / (to - from));
}

/* What a cut at each segment is worth to the speeds: much where braking starts, and a little where
 * a sign could stand. */
static void value_braking_points(const struct road *road, double *worth)
{
    double speeds[MAX_SEGMENTS];
    find_best_speeds(road, speeds);
    for (int i = 0; i < road->segments; i++) {
        if (speeds[road_wrap(road, i - 1)] > speeds[i])
            continue;
        int end = i;
        while (speeds[road_wrap(road, end + 1)] < speeds[road_wrap(road, end)])
            end++;
        double drop = speeds[i] - speeds[road_wrap(road, end)];
        worth[i] += drop / BRAKING_ERROR;
        if (drop > WARNED_BRAKING)
            worth[road_wrap(road, i - WARNING_SEGMENTS)] += 2;
    }
}

static struct candidate best_cut(const struct cuts *cuts, const struct road *road,
                                 const double *braking)
{
    struct candidate best = {0, 1};
    for (int s = 0; s < cuts->count; s++) {
        int from = cuts->at[s], to = cuts->at[s + 1], middle = (from + to) / 2;
        if (to - from < 2)
            continue;
        if (to - from > MAX_LENGTH ||
            fabs(road->centre[to].heading - road->centre[from].heading) > MAX_TURN)
            consider(&best, middle, ESSENTIAL);
        if (to - from > LONG_SECTION)
            consider(&best, middle, to - from);
        consider(&best, middle,
                 (fabs(road->line[to] - road->line[from]) - MAX_CHANGE * LINE_STEP) / LINE_ERROR);
        if (fabs(road->slope[to] - road->slope[from]) > MAX_CHANGE * SLOPE_STEP)
            consider(&best, middle, fabs(road->slope[to] - road->slope[from]) / SLOPE_ERROR);
        for (int at = from + 1; at < to; at++) {
            double line = bulge(road->line, from, at, to) / LINE_ERROR;
            double slope = bulge(road->slope, from, at, to) / SLOPE_ERROR;
            consider(&best, at, fmax(line, slope) + braking[at]);
        }
    }
    return best;
}

bool choose_cuts(struct cuts *cuts, const struct road *planned, const bool *ends_piece)
{
    *cuts = (struct cuts){.count = 1, .at = {0, planned->segments}};
    for (int i = 1; i < planned->segments; i++)
        if (ends_piece[i])
            add_cut(cuts, i);

    double braking[MAX_SEGMENTS] = {0};
    value_braking_points(planned, braking);
    struct candidate best;
    while ((best = best_cut(cuts, planned, braking)).at && cuts->count < MAX_SECTIONS)
        add_cut(cuts, best.at);
    return best.worth < ESSENTIAL;
}
