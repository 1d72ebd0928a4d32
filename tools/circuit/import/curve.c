/* Spaces a survey's points evenly, and smooths away as much noise as it has. */
#include "curve.h"

#include "read/plan.h"

#include <stdlib.h>

/* Smoothing trebles for as long as that takes out this share of all the turning, which real bends
 * would keep. */
#define NOISY_SHARE 0.12
#define MOST_PASSES 81

/* It may shorten the lap by this share. */
#define SMOOTHING_SHARE 0.015

/* White noise lengthens a line by this many times the median square of noise_in_turn. */
#define NOISE_STRETCH 0.13
#define LEAST_NOISE   1e-5 /* as a share of the length */

#define SPARSE_METRES 25 /* between points, beyond the reach of that smoothing */

/* Between sparse points the road is taken to curve, leaving each chord at up to this angle. A chord
 * that would bow out further than this is a straight. */
#define MOST_BOW_ANGLE (25 / DEGREES)
#define MOST_BOW       6.0 /* m */

/* Opening tight corners shortens the lap. Past this share of it, the road swings wide instead. */
#define LENGTH_SLACK 0.012

/* The survey may be this much longer than the curve through its corners. Any more is noise. */
#define CORNERS_SHARE 0.015

/* Averages each run of points that lie within a sample's distance of its first, since noise
 * between close points would count as length. */
static void thin_out(struct curve *curve, const struct path *lap)
{
    const struct point *point = lap->point, *end = point + lap->points;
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
}

static struct point point_at(const struct curve *curve, int i)
{
    return curve->point[(i + curve->samples) % curve->samples];
}

static double turn_of(const struct curve *curve, int i)
{
    return turn_at(point_at(curve, i - 1), point_at(curve, i), point_at(curve, i + 1));
}

/* The angle between the road at point i and the chord to point i + way. As in Akima's spline, the
 * two chords share the turn by how much each bends at its far end, so that straights stay so. */
static double bow_angle(const struct curve *curve, int i, int way)
{
    const double slight = 1e-3; /* radians: between two straights, the turn is shared by length */
    double chord = point_distance(point_at(curve, i), point_at(curve, i + way));
    double other_chord = point_distance(point_at(curve, i), point_at(curve, i - way));
    double bending = (slight + fabs(turn_of(curve, i + way))) * other_chord;
    double other_bending = (slight + fabs(turn_of(curve, i - way))) * chord;
    double angle = turn_of(curve, i) * bending / fmax(1e-12, bending + other_bending);
    if (fabs(angle) * chord / 4 > MOST_BOW)
        return 0;
    return fmax(-MOST_BOW_ANGLE, fmin(MOST_BOW_ANGLE, angle));
}

/* The point of the road that is a share of the way from point i to the next. */
static struct point between(const struct curve *curve, int i, double share)
{
    struct point from = point_at(curve, i), to = point_at(curve, i + 1);
    double east = to.x - from.x, north = to.y - from.y;
    double left = share * (1 - share) *
                  ((1 - share) * bow_angle(curve, i, 1) + share * bow_angle(curve, i + 1, -1));
    return (struct point){from.x + share * east - left * north,
                          from.y + share * north + left * east,
                          from.height + share * (to.height - from.height), 0, 0};
}

static double span_of(const struct curve *curve, int i)
{
    return (point_distance(point_at(curve, i - 1), point_at(curve, i)) +
            point_distance(point_at(curve, i), point_at(curve, i + 1))) /
           2;
}

/* Along most of a real road the bending at a point is about that of its neighbours, so what is left
 * of its turn is mostly noise. That holds for a log's even steps, and not for a drawing's. */
static double noise_in_turn(const struct curve *curve, int i)
{
    int before = (i + curve->samples - 1) % curve->samples, after = (i + 1) % curve->samples;
    double span = span_of(curve, i), outer = span_of(curve, before) + span_of(curve, after);
    return turn_of(curve, i) - (turn_of(curve, before) + turn_of(curve, after)) * span / outer;
}

static bool is_evenly_spaced(const struct curve *curve, int i)
{
    double before = span_of(curve, (i + curve->samples - 1) % curve->samples);
    double here = span_of(curve, i), after = span_of(curve, (i + 1) % curve->samples);
    return fabs(before - after) < here / 2 && fabs(before + after - 2 * here) < here / 4;
}

static double quantile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[(int)(count * share)];
}

/* Smoothing deals with the noise of close points, so only sparse ones count in full. */
static double find_wobble(const struct curve *curve)
{
    double wobble[MAX_SAMPLES] = {0};
    for (int i = 0; i < curve->samples; i++)
        if (is_evenly_spaced(curve, i))
            wobble[i] = pow(noise_in_turn(curve, i), 2) * span_of(curve, i) *
                        fmin(1, pow(span_of(curve, i) / SPARSE_METRES, 2));
    return quantile(wobble, curve->samples, 2.0 / 3);
}

/* The lap's length, less what noise has added by turning its chords this way and that. */
static double length_without_noise(const struct curve *curve)
{
    double squares[MAX_SAMPLES] = {0};
    for (int i = 0; i < curve->samples; i++)
        squares[i] = pow(noise_in_turn(curve, i), 2);
    double added = NOISE_STRETCH * quantile(squares, curve->samples, 0.5);
    return loop_length(curve->point, curve->samples) / (1 + added);
}

static void resample(struct curve *curve)
{
    const struct curve old = *curve;
    double length = loop_length(old.point, old.samples), covered = 0, chord = 0;
    curve->samples = (int)fmin(MAX_SAMPLES, ceil(length / SAMPLE_METRES));
    curve->step = length / curve->samples;
    for (int i = 0, from = -1; i < curve->samples; i++) {
        while (from < old.samples - 1 && covered + chord <= i * curve->step) {
            covered += chord;
            from++;
            chord = point_distance(point_at(&old, from), point_at(&old, from + 1));
        }
        curve->point[i] = between(&old, from, (i * curve->step - covered) / chord);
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

/* Smoothing cuts corners. What it took away, smoothed in turn, is corner with little noise. */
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

static void smooth_all_but_corners(struct curve *curve, const struct curve *rough, int passes)
{
    struct curve lost = *curve = *rough;
    smooth(curve, passes);
    restore_corners(curve, &lost, passes);
}

/* Returns whether there was any to speak of. On a twisting lap, smoothing that went on for as long
 * as it took out turning would take out the chicanes, so it must leave the lap its length. */
static bool remove_noise(struct curve *curve, double true_length, bool has_noise)
{
    struct curve rough = *curve, smoother = *curve;
    int passes = 1;
    smooth(&smoother, passes);
    for (double turning = find_headings(&smoother); has_noise && passes < MOST_PASSES;
         passes *= 3) {
        smooth(&smoother, 2 * passes);
        smooth_all_but_corners(curve, &rough, 3 * passes);
        double less = find_headings(&smoother);
        if (less > turning * (1 - NOISY_SHARE) ||
            loop_length(curve->point, curve->samples) < true_length * (1 - SMOOTHING_SHARE))
            break;
        turning = less;
    }
    smooth_all_but_corners(curve, &rough, passes);
    return passes > 1;
}

void smooth_survey(struct curve *curve, const struct path *lap)
{
    curve->origin = lap->point[0];
    thin_out(curve, lap);
    double length = loop_length(curve->point, curve->samples);
    double true_length = length_without_noise(curve);
    curve->wobble = find_wobble(curve);
    resample(curve);
    curve->was_noisy = remove_noise(curve, true_length, length > true_length * (1 + LEAST_NOISE));
    curve->length = curve->was_noisy ? loop_length(curve->point, curve->samples) : length;
    double surveyed =
        fmin(loop_length(lap->point, lap->points), curve->length * (1 + CORNERS_SHARE));
    curve->least_length = fmax(MIN_LAP, surveyed * (1 - LENGTH_SLACK));
    resample(curve);
    find_headings(curve);
}

void curve_start_at(struct curve *curve, int sample)
{
    struct path samples = {.point = curve->point, .points = curve->samples};
    path_rotate(&samples, (sample % curve->samples + curve->samples) % curve->samples);
    curve->point[curve->samples] = curve->point[0];
    find_headings(curve);
}
