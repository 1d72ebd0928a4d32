/* Moves a plan's lengths and angles until it lies on a curve and closes, with no bend too tight:
 * least squares, by the method of Levenberg and Marquardt. */
#include "refine.h"

#include "compile/road.h"

#define STRIDE 3 /* samples of the curve to each that is compared */
#define ROUNDS 40

/* Weights, against 1 for each metre that a sample lies to the side of the road. */
#define LAG_WEIGHT     0.2    /* a metre along it */
#define GAP_WEIGHT     10.0   /* a metre between the lap's ends */
#define ANGLE_WEIGHT   3000.0 /* a radian between them */
#define TIGHT_WEIGHT   10.0   /* a metre that a piece is too short */
#define LENGTH_WEIGHT  0.3    /* a metre of the lap */
#define LIMIT_WEIGHT   10.0   /* a metre of the lap beyond its limits */
#define BENDING_WEIGHT 5.0    /* keeps bends as open as the survey allows */

#define SAFE_RADIUS (MIN_RADIUS + 0.5)
#define SHORTEST    (SEGMENT_METRES + 1.0)

#define MAX_UNKNOWNS (3 + 2 * MAX_PIECES)
#define MAX_ERRORS   (2 * (MAX_SAMPLES / STRIDE + 1) + 5 + 2 * MAX_PIECES)

struct solver {
    const struct curve *curve;
    struct plan *plan;
    struct pose *start;
    int unknowns, errors, steps;
    double *unknown[MAX_UNKNOWNS];
    struct pose wanted[MAX_SAMPLES / STRIDE + 1];
    double error[MAX_ERRORS];
    double slope[MAX_UNKNOWNS][MAX_ERRORS]; /* of each error against each unknown */
    double normal[MAX_UNKNOWNS][MAX_UNKNOWNS], downhill[MAX_UNKNOWNS];
    double factor[MAX_UNKNOWNS][MAX_UNKNOWNS];
};

static double dot(const double *a, const double *b, int size)
{
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Returns the sum of their squares. */
static double find_errors(struct solver *solver, double *errors)
{
    const struct curve *curve = solver->curve;
    const struct plan *plan = solver->plan;
    struct pose poses[MAX_SAMPLES / STRIDE + 1];
    double *error = errors;
    plan_trace(plan, *solver->start, solver->steps, poses);
    for (int i = 0; i < solver->steps; i++) {
        *error++ = right_of(solver->wanted[i], poses[i].x, poses[i].y);
        *error++ = LAG_WEIGHT * ahead_of(solver->wanted[i], poses[i].x, poses[i].y);
    }
    struct pose end = poses[solver->steps];
    *error++ = GAP_WEIGHT * (end.x - solver->start->x);
    *error++ = GAP_WEIGHT * (end.y - solver->start->y);
    *error++ = ANGLE_WEIGHT * (end.heading - solver->start->heading -
                               (curve->heading[curve->samples] - curve->heading[0]));
    double lap = plan_length(plan);
    *error++ = LENGTH_WEIGHT * (lap - curve->length);
    *error++ = LIMIT_WEIGHT * (lap - fmin(MAX_LAP, fmax(curve->least_length, lap)));
    for (const struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++) {
        double needed = fmax(SHORTEST, SAFE_RADIUS * fabs(piece->angle));
        *error++ = TIGHT_WEIGHT * fmax(0, needed - piece->length);
        *error++ = BENDING_WEIGHT * piece->angle / sqrt(fmax(1, piece->length));
    }
    solver->errors = (int)(error - errors);
    return dot(errors, errors, solver->errors);
}

static void linearise(struct solver *solver)
{
    const double nudge = 1e-6;
    find_errors(solver, solver->error);
    for (int i = 0; i < solver->unknowns; i++) {
        double was = *solver->unknown[i];
        *solver->unknown[i] += nudge;
        find_errors(solver, solver->slope[i]);
        *solver->unknown[i] = was;
        for (int e = 0; e < solver->errors; e++)
            solver->slope[i][e] = (solver->slope[i][e] - solver->error[e]) / nudge;
        solver->downhill[i] = -dot(solver->slope[i], solver->error, solver->errors);
        for (int j = 0; j <= i; j++)
            solver->normal[i][j] = dot(solver->slope[i], solver->slope[j], solver->errors);
    }
}

/* Solves the damped normal equations by Cholesky's method. */
static void find_step(struct solver *solver, double damping, double *step)
{
    int n = solver->unknowns;
    for (int i = 0; i < n; i++) {
        double *row = solver->factor[i];
        for (int j = 0; j < i; j++)
            row[j] = (solver->normal[i][j] - dot(row, solver->factor[j], j)) / solver->factor[j][j];
        /* Damped as if a radian were 50 m. */
        bool is_angle = i >= 3 + solver->plan->pieces;
        row[i] = sqrt(solver->normal[i][i] + damping * (is_angle ? 2500 : 1) - dot(row, row, i));
        step[i] = (solver->downhill[i] - dot(row, step, i)) / row[i];
    }
    for (int i = n - 1; i >= 0; i--) {
        for (int j = i + 1; j < n; j++)
            step[i] -= solver->factor[j][i] * step[j];
        step[i] /= solver->factor[i][i];
    }
}

/* Takes a step if it lowers the sum of squares, which it returns. */
static double try_step(struct solver *solver, double damping, double squares)
{
    double step[MAX_UNKNOWNS], was[MAX_UNKNOWNS], errors[MAX_ERRORS];
    find_step(solver, damping, step);
    for (int i = 0; i < solver->unknowns; i++) {
        was[i] = *solver->unknown[i];
        *solver->unknown[i] += step[i];
    }
    for (int i = 0; i < solver->plan->pieces; i++)
        solver->plan->piece[i].length = fmax(1, solver->plan->piece[i].length);
    double tried = find_errors(solver, errors);
    if (tried < squares)
        return tried;
    for (int i = 0; i < solver->unknowns; i++)
        *solver->unknown[i] = was[i];
    return squares;
}

static void set_up(struct solver *solver)
{
    const struct curve *curve = solver->curve;
    double **unknown = solver->unknown;
    *unknown++ = &solver->start->x;
    *unknown++ = &solver->start->y;
    *unknown++ = &solver->start->heading;
    for (int i = 0; i < solver->plan->pieces; i++)
        *unknown++ = &solver->plan->piece[i].length;
    for (int i = 0; i < solver->plan->pieces; i++)
        if (solver->plan->piece[i].angle != 0)
            *unknown++ = &solver->plan->piece[i].angle;
    solver->unknowns = (int)(unknown - solver->unknown);

    solver->steps = curve->samples / STRIDE;
    for (int i = 0; i < solver->steps; i++) {
        double place = (double)i * curve->samples / solver->steps;
        int at = (int)place;
        struct pose sample = {curve->point[at].x, curve->point[at].y, curve->heading[at]};
        solver->wanted[i] = pose_along(sample, (place - at) * curve->step,
                                       (place - at) * (curve->heading[at + 1] - sample.heading));
    }
}

void refine_pieces(struct plan *plan, struct pose *start, const struct curve *curve)
{
    static struct solver solver; /* too large for the stack */
    solver.curve = curve;
    solver.plan = plan;
    solver.start = start;
    set_up(&solver);
    double damping = 1, squares = find_errors(&solver, solver.error);
    for (int round = 0, idle = 0; round < ROUNDS && idle < 3; round++) {
        double before = squares;
        linearise(&solver);
        while ((squares = try_step(&solver, damping, before)) == before && damping < 1e9)
            damping *= 4;
        damping = fmax(1e-3, damping / 5);
        idle = squares > before * 0.99 ? idle + 1 : 0;
    }
}
