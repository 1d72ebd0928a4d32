/* Makes a plan end exactly where it starts. */
#include "plan.h"

/* The most that is put right without being asked. */
#define MAX_GAP       10.0
#define MAX_ANGLE_GAP (2 / DEGREES)

/* Closing may stretch a piece by this share of its length, and the lap past its limits. */
#define MAX_STRETCH 0.5
#define LAP_SLACK   0.005

static int last_line(const struct plan *plan)
{
    return plan->piece[plan->pieces - 1].line;
}

static struct pose lap_end(const struct plan *plan)
{
    struct pose pose = {0, 0, 0};
    for (int i = 0; i < plan->pieces; i++)
        pose = pose_along(pose, plan->piece[i].length, plan->piece[i].angle);
    return pose;
}

static bool refuse_open(const struct plan *plan, struct problem *problem)
{
    struct pose end = lap_end(plan);
    double angle = remainder(end.heading, TURN);
    if (fabs(angle) > MAX_ANGLE_GAP)
        return refuse(problem, last_line(plan),
                      "the lap does not close: it ends %.1f m from the start, pointing %.1f "
                      "degrees too far %s. Change a bend, or give one the angle \"auto\"",
                      hypot(end.x, end.y), fabs(angle) * DEGREES, angle > 0 ? "right" : "left");
    return refuse(problem, last_line(plan),
                  "the lap does not close: it ends %.1f m from the start (%.1f m %s the line and "
                  "%.1f m to the %s). Change the lengths, or give two straights the length "
                  "\"auto\"",
                  hypot(end.x, end.y), fabs(end.y), end.y > 0 ? "past" : "short of", fabs(end.x),
                  end.x < 0 ? "left" : "right");
}

static void set_angle(struct piece *bend, double angle)
{
    bend->angle = angle;
    bend->length = fabs(angle) * bend->radius;
}

/* An auto bend arrives with a token angle that gives its direction. */
static bool solve_auto_bend(struct plan *plan, struct problem *problem)
{
    const struct piece *solved = NULL;
    for (struct piece *bend = plan->piece; bend < plan->piece + plan->pieces; bend++) {
        if (!bend->is_auto || bend->angle == 0)
            continue;
        if (solved)
            return refuse(problem, bend->line, "only one bend can be auto, and line %d has one",
                          solved->line);
        double needed = remainder(bend->angle - lap_end(plan).heading, TURN);
        if (fabs(needed) < 0.01 / DEGREES)
            return refuse(problem, bend->line, "the other bends leave this one no angle to turn");
        set_angle(bend, needed * bend->angle > 0 ? needed : needed + copysign(TURN, bend->angle));
        solved = bend;
    }
    return true;
}

/* Shares a small error in the heading among the bends. */
static void close_heading(struct plan *plan)
{
    double error = remainder(lap_end(plan).heading, TURN), turning = 0;
    for (int i = 0; i < plan->pieces; i++)
        turning += fabs(plan->piece[i].angle);
    for (struct piece *bend = plan->piece; bend < plan->piece + plan->pieces; bend++)
        if (bend->angle != 0)
            set_angle(bend, bend->angle - error * fabs(bend->angle) / turning);
}

/* With the angles fixed, the end of the lap is linear in the lengths. This makes the change of
 * least weighted squares that brings it as near to the start as the pieces with any give allow. */
static void stretch(struct plan *plan, double (*give)(const struct piece *))
{
    struct pose per_metre[MAX_PIECES], end = lap_end(plan);
    double xx = 1e-9, xy = 0, yy = 1e-9, heading = 0;
    for (int i = 0; i < plan->pieces; i++) {
        per_metre[i] = pose_along((struct pose){0, 0, heading}, 1, plan->piece[i].angle);
        heading = per_metre[i].heading;
        double weight = give(&plan->piece[i]);
        xx += weight * per_metre[i].x * per_metre[i].x;
        xy += weight * per_metre[i].x * per_metre[i].y;
        yy += weight * per_metre[i].y * per_metre[i].y;
    }
    double determinant = xx * yy - xy * xy;
    double pull_x = (end.y * xy - end.x * yy) / determinant;
    double pull_y = (end.x * xy - end.y * xx) / determinant;
    for (int i = 0; i < plan->pieces; i++)
        plan->piece[i].length +=
            give(&plan->piece[i]) * (pull_x * per_metre[i].x + pull_y * per_metre[i].y);
}

static double only_auto_straights(const struct piece *piece)
{
    return piece->is_auto && piece->angle == 0;
}

static double mostly_straights(const struct piece *piece)
{
    return piece->length * (piece->angle == 0 ? 1 : 0.05);
}

/* Such straights could grow together without moving the end of the lap, so it cannot settle them.
 */
static bool only_autos_are_opposite(const struct plan *plan)
{
    double heading = 0, first = NAN;
    bool opposite = false;
    for (const struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++) {
        heading += piece->angle;
        if (!only_auto_straights(piece))
            continue;
        first = isnan(first) ? heading : first;
        if (fabs(sin(heading - first)) > 1e-6)
            return false;
        opposite |= cos(heading - first) < 0;
    }
    return opposite;
}

static bool solve_auto_straights(struct plan *plan, struct problem *problem)
{
    stretch(plan, only_auto_straights);
    for (const struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++)
        if (only_auto_straights(piece) && piece->length < 1)
            return only_autos_are_opposite(plan)
                       ? refuse(problem, piece->line,
                                "the auto straights are parallel, so any length would do: give "
                                "one of them a length")
                       : refuse(
                             problem, piece->line,
                             "the lap does not close: this straight would have to be %.1f m long",
                             piece->length);
    return true;
}

bool plan_close(struct plan *plan, struct problem *problem)
{
    if (!solve_auto_bend(plan, problem))
        return false;
    if (fabs(remainder(lap_end(plan).heading, TURN)) > MAX_ANGLE_GAP)
        return refuse_open(plan, problem);
    close_heading(plan);
    if (!solve_auto_straights(plan, problem))
        return false;

    struct plan written = *plan;
    struct pose end = lap_end(plan);
    plan->gap = hypot(end.x, end.y);
    if (plan->gap > MAX_GAP)
        return refuse_open(plan, problem);
    stretch(plan, mostly_straights);
    for (int i = 0; i < plan->pieces; i++)
        if (fabs(plan->piece[i].length / written.piece[i].length - 1) > MAX_STRETCH)
            return refuse_open(&written, problem);

    double lap = plan_length(plan);
    if (lap < MIN_LAP * (1 - LAP_SLACK) || lap > MAX_LAP * (1 + LAP_SLACK))
        return refuse(problem, last_line(plan), "the lap is %.0f m long: the limits are %d to %d m",
                      lap, MIN_LAP, MAX_LAP);
    return true;
}
