#include "heights.h"

#include "read/plan.h"

#include <stdlib.h>

#define NO_DATA (-32768)

/* A road does not rise by more than this many metres, plus this gradient over the distance. */
#define ZERO_STEP  2
#define SPIKE_STEP 15
#define STEEP      (MAX_GRADIENT + 0.03)

#define NEIGHBOURS 4 /* each way, by which a spike is judged */

static int forget(struct point *point, int count)
{
    for (int i = 0; i < count; i++)
        point[i].height = NAN;
    return count;
}

static bool is_cliff(struct point a, struct point b, double step, double scale)
{
    return scale * fabs(a.height - b.height) > step + STEEP * scale * point_distance(a, b);
}

/* Whether the other heights keep further from 0 than they do from each other. */
static bool stay_clear_of_zero(const struct path *path, double scale)
{
    double least = INFINITY, most = -INFINITY;
    for (int i = 0; i < path->points; i++)
        if (path->point[i].height != 0) {
            least = fmin(least, path->point[i].height);
            most = fmax(most, path->point[i].height);
        }
    return path->points > 4 * NEIGHBOURS && scale * least > ZERO_STEP && least > most - least;
}

/* Above sea level, a 0 is either unknown or no different from its neighbours. Heights from a local
 * datum often pass through 0, so there it takes some evidence. */
static int forget_zeros(struct path *path, bool above_sea_level, double scale)
{
    struct point *point = path->point;
    bool all_false = above_sea_level || stay_clear_of_zero(path, scale);
    int count = 0, n = path->points;
    for (int from = 0, to; from < n; from = to + 1) {
        for (to = from; to < n && point[to].height == 0;)
            to++;
        if (to > from &&
            (all_false || is_cliff(point[(from + n - 1) % n], point[from], ZERO_STEP, scale) ||
             is_cliff(point[to - 1], point[to % n], ZERO_STEP, scale)))
            count += forget(point + from, to - from);
    }
    return count;
}

int forget_spikes(struct path *path)
{
    int count = 0, n = path->points;
    for (int i = 0; i < n; i++) {
        int votes = 0;
        for (int k = i < NEIGHBOURS ? 0 : i - NEIGHBOURS; k <= i + NEIGHBOURS && k < n; k++)
            if (k != i && !isnan(path->point[k].height))
                votes += is_cliff(path->point[i], path->point[k], SPIKE_STEP, 1) ? 1 : -1;
        count += forget(&path->point[i], votes > 0);
    }
    return count;
}

int forget_unknown_heights(struct path *path, bool above_sea_level, double scale)
{
    int count = 0;
    for (struct point *point = path->point; point < path->point + path->points; point++)
        count += forget(point, point->height == NO_DATA ||
                                   fabs(point->height) * fmin(1, scale) > MAX_HEIGHT);
    return count + forget_zeros(path, above_sea_level, scale);
}

bool fill_heights(struct path *lap)
{
    struct point *point = lap->point;
    int n = lap->points, first = 0;
    while (first < n && isnan(point[first].height))
        first++;
    for (int from = first, to; first < n && from < first + n; from = to) {
        double run = 0, covered = 0;
        for (to = from; to == from || isnan(point[to % n].height); to++)
            run += point_distance(point[to % n], point[(to + 1) % n]);
        double rise = point[to % n].height - point[from % n].height;
        for (int i = from + 1; i < to; i++) {
            covered += point_distance(point[(i - 1) % n], point[i % n]);
            point[i % n].height = point[from % n].height + rise * covered / fmax(run, 1e-9);
        }
    }
    for (int i = 0; first == n && i < n; i++)
        point[i].height = 0;
    return first < n;
}
