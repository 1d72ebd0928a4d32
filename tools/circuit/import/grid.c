#include "grid.h"

#include "read/plan.h"

#define GRID_METRES 150 /* behind the line */
#define RUN_METRES  30  /* ahead of it */

/* The most that the road may turn: under a grid that the file places, and under one that we place;
 * along a straight; and within RUN_METRES each way of a point that is not in a bend. */
#define GIVEN_GRID_TURN (45 / DEGREES)
#define GRID_TURN       (15 / DEGREES)
#define STRAIGHT_TURN   (8 / DEGREES)
#define POINT_TURN      (12 / DEGREES)

#define SHORTEST_STRAIGHT 60 /* m */

static int samples_in(const struct curve *curve, double metres)
{
    return (int)lround(metres / curve->step);
}

/* Samples may be numbered on past the end of the lap, or back before its start. */
static double heading_at(const struct curve *curve, int i)
{
    int n = curve->samples, laps = (int)floor((double)i / n);
    return curve->heading[i - laps * n] + laps * (curve->heading[n] - curve->heading[0]);
}

/* For how many samples the heading keeps within an angle, up to a lap. */
static int run_within(const struct curve *curve, int from, double angle)
{
    double least = INFINITY, most = -INFINITY;
    int run = 0;
    for (; run < curve->samples; run++) {
        least = fmin(least, heading_at(curve, from + run));
        most = fmax(most, heading_at(curve, from + run));
        if (most - least > angle)
            break;
    }
    return run;
}

static bool grid_within(const struct curve *curve, int start, double angle)
{
    return run_within(curve, start - samples_in(curve, GRID_METRES), angle) >
           samples_in(curve, GRID_METRES + RUN_METRES / 2);
}

static bool starts_in_bend(const struct curve *curve)
{
    int run = samples_in(curve, RUN_METRES);
    return run_within(curve, -run, POINT_TURN) < 2 * run;
}

bool is_grid_straight(const struct curve *curve)
{
    return !starts_in_bend(curve) && grid_within(curve, 0, GIVEN_GRID_TURN);
}

/* A first point early in a straight keeps that straight. Returns how far on the line goes, or 0. */
static int room_on_this_straight(const struct curve *curve)
{
    if (run_within(curve, 0, STRAIGHT_TURN / 2) < samples_in(curve, RUN_METRES))
        return 0;
    for (int start = 1; start <= samples_in(curve, GRID_METRES); start++)
        if (grid_within(curve, start, GRID_TURN))
            return start;
    return 0;
}

/* Halfway along it, or further if the grid needs that. -1 if the lap has no straight. */
static int place_on_longest_straight(const struct curve *curve)
{
    int first = 0, longest = 0;
    for (int i = 0; i < curve->samples; i++) {
        int run = run_within(curve, i, STRAIGHT_TURN);
        if (run > longest) {
            first = i;
            longest = run;
        }
    }
    if (longest < samples_in(curve, SHORTEST_STRAIGHT))
        return -1;
    double along = fmin(fmax(longest / 2, samples_in(curve, GRID_METRES)),
                        longest - samples_in(curve, RUN_METRES / 2));
    return (first + (int)along) % curve->samples;
}

void place_grid(struct curve *curve, bool has_start, FILE *notes)
{
    if (has_start && is_grid_straight(curve))
        return;
    int start = has_start ? room_on_this_straight(curve) : 0;
    if (start > 0) {
        fputs("The grid behind the first point would be in a bend, so the start line is further "
              "along the same straight",
              notes);
    } else if ((start = place_on_longest_straight(curve)) >= 0) {
        fprintf(notes, "The first point is %s, so the grid is on the longest straight",
                !has_start              ? "away from the lap"
                : starts_in_bend(curve) ? "in a bend"
                                        : "too near a bend");
    } else {
        fputs("The lap has no straight, so the grid is in a bend.\n", notes);
        return;
    }
    fprintf(notes, ", as with --start %.0f.\n", start * curve->length / curve->samples);
    curve_start_at(curve, start);
}
