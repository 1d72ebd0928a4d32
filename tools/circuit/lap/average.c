#include "average.h"

#include "likeness.h"
#include "read/plan.h"

#include <stdlib.h>

#define REACH       12 /* m to each side: a lap further off is in the pits, or has a gap */
#define NEAR_CHORDS 30

/* Finds where a lap passes abreast of a pose the same way, near to the chord where it should. */
static bool find_abreast(const struct path *lap, struct pose pose, double *chord,
                         struct point *place)
{
    int first = (int)*chord + NEAR_CHORDS * (lap->points - 1);
    for (int i = first; i <= first + 2 * NEAR_CHORDS; i++) {
        struct point from = lap->point[i % lap->points], to = lap->point[(i + 1) % lap->points];
        double behind = -ahead_of(pose, from.x, from.y), ahead = ahead_of(pose, to.x, to.y);
        if (behind < 0 || ahead < 0 || behind + ahead <= 0.7 * point_distance(from, to))
            continue;
        *place = point_between(from, to, behind / (behind + ahead));
        if (fabs(right_of(pose, place->x, place->y)) < REACH) {
            *chord = i % lap->points;
            return true;
        }
    }
    return false;
}

/* Of all but the lowest and highest quarters. */
static double middle_mean(double *values, int count)
{
    double sum = 0;
    int left_out = count / 4;
    qsort(values, (size_t)count, sizeof *values, ascending);
    for (int i = left_out; i < count - left_out; i++)
        sum += values[i];
    return sum / (count - 2 * left_out);
}

struct path average_laps(const struct path *guide, const struct path *laps, int count)
{
    struct path average = {0};
    int n = guide->points;
    double chord[MOST_COMPARED];
    for (int k = 0; k < count && n > 0; k++)
        chord[k] = nearest_point(laps[k].point, laps[k].points, guide->point[0]);
    for (int i = 0; i < n; i++) {
        struct point point = guide->point[i], place;
        struct pose pose = {point.x, point.y,
                            bearing(guide->point[(i + n - 1) % n], guide->point[(i + 1) % n])};
        double rights[MOST_COMPARED], heights[MOST_COMPARED];
        int found = 0, known = 0;
        for (int k = 0; k < count; k++) {
            if (find_abreast(&laps[k], pose, &chord[k], &place)) {
                rights[found++] = right_of(pose, place.x, place.y);
                heights[known] = place.height;
                known += !isnan(place.height);
            }
            chord[k] += (double)laps[k].points / n;
        }
        double right = found ? middle_mean(rights, found) : 0;
        point.x += right * cos(pose.heading);
        point.y -= right * sin(pose.heading);
        point.height = known ? middle_mean(heights, known) : NAN;
        path_add(&average, point);
    }
    return average;
}
