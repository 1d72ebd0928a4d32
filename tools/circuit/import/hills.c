/* Gives an imported plan the few heights that best follow the survey's. */
#include "hills.h"

#include <string.h>

#define TOLERANCE 0.5 /* m */
#define SPACING   30  /* m between heights, at least */
#define SNAP      12  /* m: a height goes to the end of a piece this near, not into the piece */

/* Leaves room for rounding the heights to 0.1 m. */
#define STEEPEST (MAX_GRADIENT - 0.005)

/* Eases any hill that is too steep: the mean of the nearest legal profiles above and below. */
static void ease(const struct curve *curve, double step, double *height)
{
    int n = curve->samples;
    double above[MAX_SAMPLES] = {0}, below[MAX_SAMPLES] = {0}, most = STEEPEST * step;
    for (int i = 0; i < n; i++)
        above[i] = below[i] = curve->point[i].height;
    for (int way = 1; way < n; way += n - 2)
        for (int k = 0, from = 0; k < 2 * n; k++, from = (from + way) % n) {
            int to = (from + way) % n;
            above[to] = fmax(above[to], above[from] - most);
            below[to] = fmin(below[to], below[from] + most);
        }
    for (int i = 0; i <= n; i++)
        height[i] = (above[i % n] + below[i % n]) / 2;
}

static bool near_a_height(const struct plan *plan, double distance)
{
    double end = 0;
    for (int i = 0; i < plan->pieces; i++) {
        end += plan->piece[i].length;
        if (plan->piece[i].has_height && fabs(end - distance) < SPACING + SNAP)
            return true;
    }
    return distance < SPACING + SNAP;
}

/* The piece that ends near a distance, made by splitting one if need be. Updates the distance. */
static struct piece *piece_ending_at(struct plan *plan, double *distance)
{
    struct piece *piece = plan->piece;
    double end = piece->length;
    while (end < *distance - SNAP)
        end += (++piece)->length;
    if (end <= *distance + SNAP) {
        *distance = end;
        return piece;
    }
    memmove(piece + 1, piece, (size_t)(plan->piece + plan->pieces++ - piece) * sizeof *piece);
    piece[1].length = end - *distance;
    piece[1].angle *= piece[1].length / piece->length;
    piece->length -= piece[1].length;
    piece->angle -= piece[1].angle;
    return piece;
}

double add_heights(struct plan *plan, const struct curve *curve, int most_pieces)
{
    double height[MAX_SAMPLES + 1], step = plan_length(plan) / curve->samples;
    ease(curve, step, height);
    plan->piece[plan->pieces - 1].has_height = true;
    plan->piece[plan->pieces - 1].height = height[0];
    for (;;) {
        double worst = TOLERANCE, distance = 0, left = 0;
        for (int i = 0; i < curve->samples; i++) {
            double planned = plan_height(plan, i * step);
            left = fmax(left, fabs(planned - curve->point[i].height));
            if (fabs(planned - height[i]) > worst && !near_a_height(plan, i * step)) {
                worst = fabs(planned - height[i]);
                distance = i * step;
            }
        }
        if (distance == 0 || plan->pieces >= most_pieces)
            return left;
        struct piece *piece = piece_ending_at(plan, &distance);
        int at = (int)(distance / step);
        piece->has_height = true;
        piece->height = height[at] + (distance / step - at) * (height[at + 1] - height[at]);
    }
}
