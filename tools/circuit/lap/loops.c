/* As a lap timer does, this lays gates across the trace and sees where it comes through each again
 * the same way. The commonest distance between two passes is the lap, and of the laps of that
 * length the one most like the rest has no pit lane, spin or gap in it. The rest then average
 * out its noise. */
#include "loops.h"

#include "average.h"
#include "likeness.h"
#include "read/plan.h"

#include <stdlib.h>

#define EVEN_GATES  128
#define GATE_REACH  20 /* m to each side */
#define GATE_ANGLE  (50 / DEGREES)
#define MOST_PASSES 200 /* of one gate */

/* Gates just after the start catch a trace that overruns it by little. */
static const double early_gates[] = {1, 6, 15, 30, 60};
#define EARLY_GATES ((int)(sizeof early_gates / sizeof *early_gates))

/* Lengths are counted in classes, each 1% above the last. Laps this many apart are alike. */
#define SHORTEST_LOOP 300 /* m */
#define CLASSES       700
#define ALIKE         2

/* A pass is a share of the way from one point to the next. */
struct pass {
    int before;
    double share, distance;
};

struct circling {
    struct pass from, to;
    int gate, length_class;
};

struct search {
    const struct path *trace;
    double *distance; /* to each point */
    struct circling *circling;
    int circlings;
};

static struct point place_of(const struct search *search, struct pass pass)
{
    const struct point *before = &search->trace->point[pass.before];
    return point_between(before[0], before[1], pass.share);
}

static struct pose gate_at(const struct search *search, double distance)
{
    int i = 0;
    while (i < search->trace->points - 2 && search->distance[i + 1] < distance)
        i++;
    const struct point *before = &search->trace->point[i];
    double share = (distance - search->distance[i]) / point_distance(before[0], before[1]);
    struct point place = point_between(before[0], before[1], share);
    return (struct pose){place.x, place.y, bearing(before[0], before[1])};
}

static void add_circling(struct search *search, struct pass from, struct pass to, int gate)
{
    double length_class = 100 * log((to.distance - from.distance) / SHORTEST_LOOP);
    if (length_class >= 0 && length_class < CLASSES)
        search->circling[search->circlings++] =
            (struct circling){from, to, gate, (int)length_class};
}

static void watch_gate(struct search *search, struct pose gate, int number)
{
    const struct point *point = search->trace->point;
    double east = sin(gate.heading), north = cos(gate.heading), was_ahead = 0;
    struct pass last = {0};
    for (int i = 0, passes = 0; i < search->trace->points && passes < MOST_PASSES; i++) {
        double ahead = (point[i].x - gate.x) * east + (point[i].y - gate.y) * north;
        if (was_ahead < 0 && ahead >= 0) {
            double chord = search->distance[i] - search->distance[i - 1];
            struct pass pass = {i - 1, was_ahead / (was_ahead - ahead), search->distance[i - 1]};
            struct point place = place_of(search, pass);
            pass.distance += pass.share * chord;
            if (ahead - was_ahead > chord * cos(GATE_ANGLE) &&
                fabs(right_of(gate, place.x, place.y)) < GATE_REACH) {
                if (passes++)
                    add_circling(search, last, pass, number);
                last = pass;
            }
        }
        was_ahead = ahead;
    }
}

/* Keeps the circlings of the length that accounts for the most driving. */
static void keep_commonest(struct search *search)
{
    double driven[CLASSES] = {0};
    int best = 0, kept = 0;
    for (const struct circling *c = search->circling; c < search->circling + search->circlings; c++)
        for (int off = -ALIKE; off <= ALIKE; off++)
            if (c->length_class + off >= 0 && c->length_class + off < CLASSES)
                driven[c->length_class + off] +=
                    (c->to.distance - c->from.distance) * (1 - 0.1 * abs(off));
    for (int i = 0; i < CLASSES; i++)
        best = driven[i] > driven[best] ? i : best;
    for (int i = 0; i < search->circlings; i++)
        if (abs(search->circling[i].length_class - best) <= ALIKE)
            search->circling[kept++] = search->circling[i];
    search->circlings = kept;
}

/* The two passes differ by the driver's line and the receiver's drift, in height too. That is
 * shared out along the lap, so that it closes with no kink. */
static struct path cut_out(const struct search *search, const struct circling *circling)
{
    struct path lap = {0};
    struct point start = place_of(search, circling->from), end = place_of(search, circling->to);
    double length = circling->to.distance - circling->from.distance;
    double rise = isnan(end.height - start.height) ? 0 : end.height - start.height;
    for (int i = circling->from.before + 1; i <= circling->to.before; i++) {
        struct point point = search->trace->point[i];
        double share = (search->distance[i] - circling->from.distance) / length - 0.5;
        point.x -= share * (end.x - start.x);
        point.y -= share * (end.y - start.y);
        point.height -= share * rise;
        path_add(&lap, point);
    }
    return lap;
}

static struct path best_lap(const struct search *search)
{
    struct path laps[MOST_COMPARED];
    const struct path *compared[MOST_COMPARED];
    double handicap[MOST_COMPARED];
    int count = search->circlings < MOST_COMPARED ? search->circlings : MOST_COMPARED;
    for (int i = 0; i < count; i++) {
        /* One from each share of the list, but not the same lap at every gate. */
        int at = (int)((i + fmod(0.618 * i, 1)) * search->circlings / count);
        const struct circling *circling = &search->circling[at];
        laps[i] = cut_out(search, circling);
        compared[i] = &laps[i];
        /* A lap that ends beside its start, and not on it, may have one end in the pit lane. */
        double miss =
            point_distance(place_of(search, circling->from), place_of(search, circling->to));
        handicap[i] = miss * miss / 4;
    }
    int best = most_typical(compared, handicap, count);
    struct path lap = average_laps(&laps[best], laps, count);
    for (int i = 0; i < count; i++)
        path_free(&laps[i]);
    return lap;
}

struct loop find_loop(const struct path *trace)
{
    struct loop loop = {{0}, 0, 0};
    if (path_length(trace) < SHORTEST_LOOP)
        return loop;
    struct search search = {
        trace, resize(NULL, (size_t)trace->points, sizeof(double)),
        resize(NULL, (EARLY_GATES + EVEN_GATES) * MOST_PASSES, sizeof(struct circling)), 0};
    search.distance[0] = 0;
    for (int i = 1; i < trace->points; i++)
        search.distance[i] =
            search.distance[i - 1] + point_distance(trace->point[i - 1], trace->point[i]);
    double spacing = search.distance[trace->points - 1] / EVEN_GATES;
    for (int i = -EARLY_GATES; i < EVEN_GATES; i++)
        watch_gate(&search,
                   gate_at(&search, i < 0 ? early_gates[i + EARLY_GATES] : (i + 0.5) * spacing), i);
    keep_commonest(&search);
    for (int i = 0, laps = 0; i < search.circlings; i++) {
        laps = i > 0 && search.circling[i].gate == search.circling[i - 1].gate ? laps + 1 : 1;
        loop.most_laps = laps > loop.most_laps ? laps : loop.most_laps;
        loop.share += laps == 1 ? 1.0 / (EARLY_GATES + EVEN_GATES) : 0;
    }
    if (search.circlings > 0)
        loop.path = best_lap(&search);
    free(search.distance);
    free(search.circling);
    return loop;
}
