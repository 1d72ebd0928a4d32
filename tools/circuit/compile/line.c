/* The racing line: the path that a springy strip would take between the verges, which runs from
 * the outside of a bend to its apex and out again. */
#include "line.h"

#include <stdlib.h>

#define RIGHTMOST_LINE 36
#define WIDEST         ((MIDDLE_LINE - RIGHTMOST_LINE) * LINE_STEP)

/* A driver who looks ahead cuts inside the line of a quick bend, so it keeps up to this many
 * metres more from the inside there, and none at TIGHT_RADIUS. */
#define APEX_ROOM    0.7
#define TIGHT_RADIUS 25
#define BEND_SPAN    3 /* segments each way over which a bend is judged */

/* Steps of line in a segment: a car that follows it points at most 9 degrees across the road. */
#define MAX_DRIFT 20

/* Against the strip's stiffness of 1: how much it dislikes crossing the road at all, and crossing
 * faster than MAX_DRIFT. */
#define TENSION       0.01
#define DRIFT_TENSION 1.0

#define ROUNDS 1500

/* The strip's bending at a cross-section is linear in the offsets there and on either side. */
struct strip {
    int segments;
    double turn[MAX_SEGMENTS];
    double leftmost[MAX_SEGMENTS], rightmost[MAX_SEGMENTS];
};

static void find_forces(const struct strip *strip, const double *left, double *force)
{
    int n = strip->segments;
    for (int i = 0; i < n; i++)
        force[i] = 0;
    for (int before = n - 2, i = n - 1, after = 0; after < n; before = i, i = after++) {
        double turn = strip->turn[i], middle = 2 + turn * turn / 2;
        double bending = SEGMENT_METRES * turn + middle * left[i] - left[before] - left[after];
        double drift = left[after] - left[i], excess = fabs(drift) - MAX_DRIFT * LINE_STEP;
        double pull = TENSION * drift + (excess > 0 ? copysign(DRIFT_TENSION * excess, drift) : 0);
        force[before] += bending;
        force[i] += pull - middle * bending;
        force[after] += bending - pull;
    }
}

static void lay_strip(struct strip *strip, const struct road *road)
{
    strip->segments = road->segments;
    for (int i = 0; i < road->segments; i++) {
        strip->turn[i] = (road_turn(road, i - 1) + road_turn(road, i)) / 2;
        double turn = road_turn_over(road, i - BEND_SPAN, 2 * BEND_SPAN) / (2 * BEND_SPAN);
        double spare = APEX_ROOM * fmax(0, 1 - fabs(turn) * TIGHT_RADIUS / SEGMENT_METRES);
        strip->leftmost[i] = WIDEST - (turn < 0 ? spare : 0);
        strip->rightmost[i] = -WIDEST + (turn > 0 ? spare : 0);
    }
}

/* Projected gradient descent with Nesterov's momentum. */
void find_racing_line(struct road *road)
{
    struct strip strip;
    double ahead[MAX_SEGMENTS] = {0}, force[MAX_SEGMENTS];
    const double step = 1 / (18 + 4 * (TENSION + DRIFT_TENSION));
    lay_strip(&strip, road);
    for (int i = 0; i < road->segments; i++)
        road->line[i] = 0;
    for (int round = 0; round < ROUNDS; round++) {
        find_forces(&strip, ahead, force);
        for (int i = 0; i < road->segments; i++) {
            double left = ahead[i] + step * force[i];
            left = left > strip.leftmost[i]    ? strip.leftmost[i]
                   : left < strip.rightmost[i] ? strip.rightmost[i]
                                               : left;
            ahead[i] = left + (left - road->line[i]) * round / (round + 3);
            road->line[i] = left;
        }
    }
    road->line[road->segments] = road->line[0];
}

void fit_line(struct circuit *circuit, const struct road *road)
{
    for (int s = 0, at = 0; s < circuit->sections; at += circuit->length[s++])
        circuit->line[s] = (uint8_t)lround(MIDDLE_LINE + road->line[at] / LINE_STEP);
    /* Draw together the ends of any section that crosses the road too quickly or too far. */
    for (bool changed = true; changed;) {
        changed = false;
        for (int s = 0; s < circuit->sections; s++) {
            uint8_t *first = &circuit->line[s], *next = &circuit->line[(s + 1) % circuit->sections];
            int drift = *next - *first;
            if (abs(drift) > MAX_CHANGE || abs(drift) > MAX_DRIFT * circuit->length[s]) {
                *first += drift > 0 ? 1 : -1;
                *next -= drift > 0 ? 1 : -1;
                changed = true;
            }
        }
    }
}
