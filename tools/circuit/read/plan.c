#include "plan.h"

struct pose pose_along(struct pose from, double length, double angle)
{
    double half = angle / 2;
    double chord = fabs(half) < 1e-9 ? length : length * sin(half) / half;
    return (struct pose){from.x + chord * sin(from.heading + half),
                         from.y + chord * cos(from.heading + half), from.heading + angle};
}

double ahead_of(struct pose pose, double x, double y)
{
    return (x - pose.x) * sin(pose.heading) + (y - pose.y) * cos(pose.heading);
}

double right_of(struct pose pose, double x, double y)
{
    return (x - pose.x) * cos(pose.heading) - (y - pose.y) * sin(pose.heading);
}

double chord_distance(double x, double y, double end_x, double end_y)
{
    double share = (x * end_x + y * end_y) / (end_x * end_x + end_y * end_y);
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    x -= share * end_x;
    y -= share * end_y;
    return sqrt(x * x + y * y);
}

double plan_length(const struct plan *plan)
{
    double length = 0;
    for (int i = 0; i < plan->pieces; i++)
        length += plan->piece[i].length;
    return length;
}

int plan_turns(const struct plan *plan)
{
    double angle = 0;
    for (int i = 0; i < plan->pieces; i++)
        angle += plan->piece[i].angle;
    return (int)lround(angle / TURN);
}

const char *plan_direction(const struct plan *plan)
{
    int turns = plan_turns(plan);
    return turns > 0 ? "clockwise" : turns < 0 ? "anticlockwise" : "figure-of-eight";
}

void plan_trace(const struct plan *plan, struct pose start, int steps, struct pose *poses)
{
    const struct piece *piece = plan->piece, *last = &plan->piece[plan->pieces - 1];
    double step = plan_length(plan) / steps, covered = 0;
    for (int i = 0; i <= steps; i++) {
        for (; piece < last && i * step > covered + piece->length; piece++) {
            start = pose_along(start, piece->length, piece->angle);
            covered += piece->length;
        }
        double into = i * step - covered;
        poses[i] = pose_along(start, into, piece->angle * into / piece->length);
    }
}

/* A stretch of even gradient, which ends at a piece that has a height or at the start line. */
struct grade {
    int next_piece;
    double start, end, start_height, end_height;
};

static struct grade before_first_grade(const struct plan *plan)
{
    const struct piece *last = &plan->piece[plan->pieces - 1];
    return (struct grade){.end_height = last->has_height ? last->height : 0};
}

static bool next_grade(const struct plan *plan, struct grade *grade)
{
    if (grade->next_piece == plan->pieces)
        return false;
    grade->start = grade->end;
    grade->start_height = grade->end_height;
    const struct piece *piece;
    do {
        piece = &plan->piece[grade->next_piece++];
        grade->end += piece->length;
    } while (!piece->has_height && grade->next_piece < plan->pieces);
    grade->end_height = piece->has_height ? piece->height : 0;
    return true;
}

static double gradient(const struct grade *grade)
{
    return (grade->end_height - grade->start_height) / (grade->end - grade->start);
}

double plan_height(const struct plan *plan, double distance)
{
    double lap = plan_length(plan);
    distance -= lap * floor(distance / lap);
    struct grade grade = before_first_grade(plan);
    while (next_grade(plan, &grade) && grade.end < distance)
        continue;
    return grade.start_height + gradient(&grade) * (distance - grade.start);
}

bool plan_check_gradients(const struct plan *plan, struct problem *problem)
{
    struct grade grade = before_first_grade(plan);
    while (next_grade(plan, &grade))
        if (fabs(gradient(&grade)) >= MAX_GRADIENT + 0.0005)
            return refuse(problem, plan->piece[grade.next_piece - 1].line,
                          "going from height %g to %g in %.0f m is a gradient of %.1f%%: the "
                          "limit is %g%%",
                          grade.start_height, grade.end_height, grade.end - grade.start,
                          100 * fabs(gradient(&grade)), 100 * MAX_GRADIENT);
    return true;
}
