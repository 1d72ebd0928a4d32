#include "fit.h"

#include "compile/compile.h"
#include "hills.h"
#include "pieces.h"
#include "read/source.h"
#include "refine.h"

#include <stdio.h>
#include <stdlib.h>

/* Fewer pieces leave more sections for the racing line, so more are tried only for a poor fit. */
static const int piece_budgets[] = {64, 88, 112, 76, 100};
#define USUAL_BUDGETS 3 /* the rest are tried only if these all fail */
#define HILL_PIECES   16

#define GOOD_OFFSET  8  /* m */
#define WORST_OFFSET 15 /* m: past this, the result is not the circuit that was surveyed */

/* A bend that turns less than half a step of heading, or hardly curves, is a straight. */
#define LEAST_ANGLE     (HEADING_STEP / 2)
#define GENTLEST_RADIUS 20000

struct task {
    const struct path *lap;
    const struct curve *curve;
    bool has_heights;
    const char *name;
};

/* Returns whether any bend was straightened. Straights that then meet are joined. */
static bool straighten(struct plan *plan)
{
    bool changed = false;
    int count = 0;
    for (int i = 0; i < plan->pieces; i++) {
        struct piece piece = plan->piece[i];
        if (piece.angle != 0 &&
            fabs(piece.angle) < fmax(LEAST_ANGLE, piece.length / GENTLEST_RADIUS)) {
            piece.angle = 0;
            changed = true;
        }
        if (count > 0 && piece.angle == 0 && plan->piece[count - 1].angle == 0)
            plan->piece[count - 1].length += piece.length;
        else
            plan->piece[count++] = piece;
    }
    plan->pieces = count;
    return changed;
}

static void set_radii(struct plan *plan)
{
    for (struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++)
        if (piece->angle != 0)
            piece->radius = fmax(MIN_RADIUS, piece->length / fabs(piece->angle));
}

static double offset_of(struct point point, const struct road *road, struct pose start)
{
    return road_distance(road, right_of(start, point.x, point.y),
                         ahead_of(start, point.x, point.y));
}

/* Returns how far the road strays. Of a noisy lap, the curve says that better than the points. */
static double compare(const struct task *task, const struct road *road, struct pose start,
                      struct fit *fit)
{
    const struct path *lap = task->lap;
    const struct curve *curve = task->curve;
    double from_curve = 0;
    for (int i = 0; i < curve->samples; i++)
        from_curve = fmax(from_curve, offset_of(curve->point[i], road, start));
    start.x += curve->origin.x;
    start.y += curve->origin.y;
    fit->survey_length = loop_length(lap->point, lap->points);
    fit->road_length = road->segments * SEGMENT_METRES;
    fit->worst_offset = fit->mean_offset = 0;
    for (int i = 0; i < lap->points; i++) {
        double offset = offset_of(lap->point[i], road, start);
        fit->mean_offset += offset / lap->points;
        if (offset >= fit->worst_offset) {
            fit->worst_offset = offset;
            fit->worst_point = lap->point[i];
        }
    }
    return curve->was_noisy ? fmin(from_curve, fit->worst_offset) : fit->worst_offset;
}

/* The fit is judged on the text as written, read back and compiled: on what would be driven. */
static char *attempt(const struct task *task, int most_pieces, struct fit *fit, double *straying,
                     struct problem *problem)
{
    struct plan plan = {0};
    struct compiled compiled;
    struct problem why;
    snprintf(plan.name, sizeof plan.name, "%s", task->name);
    struct pose start = find_pieces(&plan, task->curve, most_pieces);
    do
        refine_pieces(&plan, &start, task->curve);
    while (straighten(&plan));
    fit->worst_height_error =
        task->has_heights ? add_heights(&plan, task->curve, most_pieces + HILL_PIECES) : 0;
    set_radii(&plan);
    char *text = source_text(&plan);
    if (source_read(text, &plan, &why) && compile(&plan, &compiled, &why)) {
        *straying = compare(task, &compiled.road, start, fit);
        if (*straying <= WORST_OFFSET)
            return text;
        refuse_at(problem, fit->worst_point,
                  "the best road found passes %.1f m from this point, and the limit is %d m: is "
                  "the point wrong or out of order, or the corner much tighter than a radius of "
                  "%d m? A larger --scale opens every corner",
                  fit->worst_offset, WORST_OFFSET, MIN_RADIUS);
    } else {
        refuse(problem, task->lap->point[0].line, "no circuit fits these points: %s", why.cause);
    }
    free(text);
    return NULL;
}

char *fit_circuit(const struct path *lap, struct curve *curve, bool has_heights, const char *name,
                  struct fit *fit, struct problem *problem)
{
    const struct task task = {lap, curve, has_heights, name};
    char *best = NULL;
    double least_length = curve->least_length, least_fault = INFINITY;
    for (size_t i = 0; i < sizeof piece_budgets / sizeof *piece_budgets; i++) {
        struct fit tried;
        double straying;
        char *text = attempt(&task, piece_budgets[i], &tried, &straying, problem);
        if (text) {
            /* Rounding to whole segments can shorten the lap, so the next attempt allows for it. */
            double shortfall = fmax(0, least_length - SEGMENT_METRES - tried.road_length);
            double fault = straying + (shortfall > 0 ? WORST_OFFSET : 0);
            if (shortfall > 0)
                curve->least_length += shortfall + SEGMENT_METRES;
            if (fault < least_fault) {
                least_fault = fault;
                *fit = tried;
                free(best);
                best = text;
            } else {
                free(text);
            }
        }
        curve->wobble /= 4; /* what was taken for noise may have been bends */
        if (least_fault <= (i + 1 < USUAL_BUDGETS ? GOOD_OFFSET : WORST_OFFSET))
            break;
    }
    return best;
}
