/* Spaces a survey's points evenly, and smooths away as much noise as it has. */
#include "import.h"

#include <string.h>

/* Smoothing trebles for as long as that takes out this share of all the turning, which real bends
 * would keep. */
#define NOISY_SHARE 0.12
#define MOST_PASSES 81

/* Averages each run of points that lie within a sample's distance of its first, since noise
 * between close points would count as length. False if there are more runs than any lap has. */
static bool thin_out(struct curve *curve, const struct centreline *centreline)
{
    const struct point *point = centreline->point, *end = point + centreline->points;
    for (curve->samples = 0; point < end && curve->samples < MAX_SAMPLES;) {
        const struct point *first = point;
        struct point mean = *point++;
        for (; point < end && point_distance(*first, *point) < 1.5 * SAMPLE_METRES; point++) {
            double share = 1.0 / (double)(point - first + 1);
            mean.x += share * (point->x - mean.x);
            mean.y += share * (point->y - mean.y);
            mean.height += share * (point->height - mean.height);
        }
        mean.x -= curve->origin.x;
        mean.y -= curve->origin.y;
        curve->point[curve->samples++] = mean;
    }
    return point == end;
}

static void resample(struct curve *curve)
{
    struct point old[MAX_SAMPLES + 1], *from = old, *last = &old[curve->samples - 1];
    memcpy(old, curve->point, sizeof old);
    last[1] = old[0];
    double length = loop_length(old, curve->samples), covered = 0;
    curve->samples = (int)fmin(MAX_SAMPLES, ceil(length / SAMPLE_METRES));
    curve->step = length / curve->samples;
    for (int i = 0; i < curve->samples; i++) {
        for (; from < last && covered + point_distance(from[0], from[1]) <= i * curve->step; from++)
            covered += point_distance(from[0], from[1]);
        double share = (i * curve->step - covered) / point_distance(from[0], from[1]);
        curve->point[i] = (struct point){from->x + share * (from[1].x - from->x),
                                         from->y + share * (from[1].y - from->y),
                                         from->height + share * (from[1].height - from->height), 0};
    }
    curve->point[curve->samples] = curve->point[0];
}

static void smooth(struct curve *curve, int passes)
{
    while (passes--) {
        struct point before = curve->point[curve->samples - 1];
        for (struct point *point = curve->point; point < curve->point + curve->samples; point++) {
            struct point here = *point;
            point->x = (before.x + 2 * here.x + point[1].x) / 4;
            point->y = (before.y + 2 * here.y + point[1].y) / 4;
            point->height = (before.height + 2 * here.height + point[1].height) / 4;
            before = here;
        }
        curve->point[curve->samples] = curve->point[0];
    }
}

/* Smoothing cuts corners. What it took away, smoothed in turn, is mostly corner and little noise.
 */
static void restore_corners(struct curve *curve, struct curve *rough, int passes)
{
    for (int i = 0; i <= curve->samples; i++) {
        rough->point[i].x -= curve->point[i].x;
        rough->point[i].y -= curve->point[i].y;
        rough->point[i].height -= curve->point[i].height;
    }
    smooth(rough, passes);
    for (int i = 0; i <= curve->samples; i++) {
        curve->point[i].x += rough->point[i].x;
        curve->point[i].y += rough->point[i].y;
        curve->point[i].height += rough->point[i].height;
    }
}

/* Returns the sum of all the turning, left and right. */
static double find_headings(struct curve *curve)
{
    double turning = 0;
    for (int i = 0; i <= curve->samples; i++) {
        struct point before = curve->point[(i + curve->samples - 1) % curve->samples];
        struct point after = curve->point[(i + 1) % curve->samples];
        curve->heading[i] = atan2(after.x - before.x, after.y - before.y);
        if (i > 0) {
            double turn = remainder(curve->heading[i] - curve->heading[i - 1], TURN);
            curve->heading[i] = curve->heading[i - 1] + turn;
            turning += fabs(turn);
        }
    }
    return turning;
}

static void remove_noise(struct curve *curve)
{
    struct curve rough = *curve;
    int passes = 1;
    smooth(curve, passes);
    for (double turning = find_headings(curve); passes < MOST_PASSES; passes *= 3) {
        struct curve smoother = *curve;
        smooth(&smoother, 2 * passes);
        double less = find_headings(&smoother);
        if (less > turning * (1 - NOISY_SHARE))
            break;
        *curve = smoother;
        turning = less;
    }
    restore_corners(curve, &rough, passes);
}

static bool check_length(const struct centreline *centreline, double length, double slack,
                         struct problem *problem)
{
    return (length >= MIN_LAP / slack && length <= MAX_LAP * slack) ||
           refuse(problem, centreline->point[centreline->points - 1].line,
                  "the lap is %.*f m long: the limits are %d to %d m, with x and y in metres",
                  length < 10 ? 2 : 0, length, MIN_LAP, MAX_LAP);
}

bool smooth_survey(struct curve *curve, const struct centreline *centreline,
                   struct problem *problem)
{
    /* Noise adds length, so only a lap far outside the limits is refused before smoothing. */
    curve->origin = centreline->point[0];
    bool fits = thin_out(curve, centreline);
    double length = fits && curve->samples > 2 ? loop_length(curve->point, curve->samples)
                                               : loop_length(centreline->point, centreline->points);
    if (!check_length(centreline, length, 1.5, problem))
        return false;
    if (curve->samples <= 2)
        return refuse(problem, centreline->point[0].line, "the points do not go round a lap");
    resample(curve);
    remove_noise(curve);
    if (!check_length(centreline, loop_length(curve->point, curve->samples), 1.02, problem))
        return false;
    resample(curve);
    find_headings(curve);
    return true;
}
