/* Rounds the road to whole segments and whole steps of heading.
 *
 * Plain rounding would leave a long straight many metres out, and all the road after it. So this
 * searches, by small moves, for the lengths and headings whose road, followed exactly as the
 * engine follows it, lies closest to the plan and ends where it starts. */
#include "compile.h"

#include <stdlib.h>

/* Costs, in units of one segment lying one metre to the side of the plan. */
#define LAG_COST       0.25   /* the same, but along the road */
#define GAP_COST       1000.0 /* for a square metre of the gap at the end of the lap */
#define TURN_COST      20.0   /* for a section that turns one step more or less than planned */
#define KINK_COST      2500.0 /* the same, on a straight */
#define TOO_TIGHT_COST 1e5

/* Steps of heading in a segment: a little over those of the tightest hairpin. */
#define TIGHTEST 17

#define MAX_RUN   4 /* groups of headings that one move turns together */
#define MAX_MOVES (MAX_SECTIONS * 2 * (MAX_RUN + 2))

struct shape {
    int length[MAX_SECTIONS];
    int heading[MAX_SECTIONS + 1]; /* not wrapped */
    struct pose chord[MAX_SECTIONS];
    double gap_x, gap_y, misfit;
};

struct target {
    int sections;
    const bool *straight;
    struct pose start[MAX_SECTIONS + 1];
    double sine[MAX_SECTIONS + 1], cosine[MAX_SECTIONS + 1];
};

/* Adds one step to a run of headings, or one segment to a section. */
struct move {
    bool turns;
    int first, last, by;
    double gap_x, gap_y, misfit; /* what it changes, when made alone */
};

static void trace_section(struct shape *shape, int s)
{
    struct pose end = {0, 0, 0};
    for (int k = 0; k < shape->length[s]; k++)
        end = section_step(end, shape->heading[s], shape->heading[s + 1] - shape->heading[s], k,
                           shape->length[s]);
    shape->chord[s] = end;
}

static double turning_misfit(const struct shape *shape, const struct target *target, int s)
{
    int turn = shape->heading[s + 1] - shape->heading[s];
    if (target->straight[s])
        return KINK_COST * turn * turn;
    double error = turn - (target->start[s + 1].heading - target->start[s].heading) / HEADING_STEP;
    int excess = abs(turn) - TIGHTEST * shape->length[s];
    return TURN_COST * error * error + (excess > 0 ? TOO_TIGHT_COST * excess : 0);
}

static void measure(struct shape *shape, const struct target *target)
{
    double x = 0, y = 0, last_side = 0;
    shape->misfit = 0;
    for (int s = 0; s < target->sections; s++) {
        x += shape->chord[s].x;
        y += shape->chord[s].y;
        double off_x = x - target->start[s + 1].x, off_y = y - target->start[s + 1].y;
        double side = off_x * target->cosine[s + 1] - off_y * target->sine[s + 1];
        double lag = off_x * target->sine[s + 1] + off_y * target->cosine[s + 1];
        double mean_square = (side * side + side * last_side + last_side * last_side) / 3;
        shape->misfit += shape->length[s] * (mean_square + LAG_COST * lag * lag) +
                         turning_misfit(shape, target, s);
        last_side = side;
    }
    shape->gap_x = x;
    shape->gap_y = y;
}

static double cost(double misfit, double gap_x, double gap_y, double gap_cost)
{
    return misfit + gap_cost * (gap_x * gap_x + gap_y * gap_y);
}

/* False if the move leaves a section that the engine's bytes cannot hold. */
static bool make_move(struct shape *shape, const struct target *target, const struct move *move)
{
    if (move->turns) {
        for (int s = move->first; s <= move->last; s++)
            shape->heading[s] += move->by;
    } else {
        shape->length[move->first] += move->by;
        if (move->last != move->first)
            shape->length[move->last] -= move->by;
    }
    for (int s = move->first - move->turns; s <= move->last; s++) {
        if (shape->length[s] < 1 || shape->length[s] > UINT8_MAX ||
            abs(shape->heading[s + 1] - shape->heading[s]) > MAX_CHANGE)
            return false;
        trace_section(shape, s);
    }
    measure(shape, target);
    return true;
}

/* The headings along a straight form a group, which turns as one. */
static int list_moves(const struct target *target, struct move *moves)
{
    int count = 0;
    for (int by = -1; by <= 1; by += 2) {
        for (int s = 0; s < target->sections; s++) {
            moves[count++] = (struct move){.first = s, .last = s, .by = by};
            if (s + 1 < target->sections)
                moves[count++] = (struct move){.first = s, .last = s + 1, .by = by};
            for (int last = s, run = 0; s > 0 && last < target->sections && run < MAX_RUN; last++)
                if (!target->straight[last] || last == s) {
                    moves[count++] =
                        (struct move){.turns = true, .first = s, .last = last, .by = by};
                    run++;
                }
        }
    }
    return count;
}

/* Makes one move, or two together, if that lowers the cost. */
static bool try_moves(struct shape *shape, const struct target *target, struct move *move,
                      const struct move *partner, double gap_cost)
{
    struct shape tried = *shape;
    if (!make_move(&tried, target, move) || (partner && !make_move(&tried, target, partner))) {
        move->misfit = partner ? move->misfit : INFINITY;
        return false;
    }
    if (!partner) {
        move->gap_x = tried.gap_x - shape->gap_x;
        move->gap_y = tried.gap_y - shape->gap_y;
        move->misfit = tried.misfit - shape->misfit;
    }
    if (cost(tried.misfit, tried.gap_x, tried.gap_y, gap_cost) >
        cost(shape->misfit, shape->gap_x, shape->gap_y, gap_cost) - 1e-6)
        return false;
    *shape = tried;
    return true;
}

/* When no one move helps, two may, if their effects on the gap nearly cancel. */
static bool try_pairs(struct shape *shape, const struct target *target, struct move *moves,
                      int count, double gap_cost)
{
    bool improved = false;
    for (int i = 0; i < count; i++) {
        const struct move *partner = NULL;
        double least = cost(0, shape->gap_x, shape->gap_y, gap_cost) + moves[i].misfit;
        for (const struct move *other = moves; other < moves + count; other++) {
            /* Misfits often cancel too, so only a part of their sum is counted. */
            double guess = cost((moves[i].misfit + other->misfit) / 2,
                                shape->gap_x + moves[i].gap_x + other->gap_x,
                                shape->gap_y + moves[i].gap_y + other->gap_y, gap_cost);
            bool undoes = other->turns == moves[i].turns && other->first == moves[i].first &&
                          other->last == moves[i].last;
            if (guess < least && !undoes) {
                least = guess;
                partner = other;
            }
        }
        improved |= partner && try_moves(shape, target, &moves[i], partner, gap_cost);
    }
    return improved;
}

static void improve(struct shape *shape, const struct target *target, double gap_cost)
{
    struct move moves[MAX_MOVES];
    int count = list_moves(target, moves);
    bool improved;
    do {
        improved = false;
        for (int i = 0; i < count; i++)
            improved |= try_moves(shape, target, &moves[i], NULL, gap_cost);
    } while (improved || try_pairs(shape, target, moves, count, gap_cost));
}

/* A bend's ends take the headings of the straights beside it. */
static void round_headings(struct shape *shape, const struct cuts *cuts, const struct road *planned)
{
    for (int s = 0; s <= cuts->count; s++)
        shape->heading[s] = (int)lround(planned->centre[cuts->at[s]].heading / HEADING_STEP);
    for (int first = 0, last; first < cuts->count; first = last + 1) {
        for (last = first; last < cuts->count && cuts->straight[last];)
            last++;
        int middle = first == 0            ? 0
                     : last == cuts->count ? planned->segments
                                           : (cuts->at[first] + cuts->at[last]) / 2;
        for (int s = first; s <= last && s < cuts->count; s++)
            shape->heading[s] = (int)lround(planned->centre[middle].heading / HEADING_STEP);
    }
}

void fit_shape(struct circuit *circuit, const struct cuts *cuts, const struct road *planned)
{
    struct target target = {.sections = cuts->count, .straight = cuts->straight};
    struct shape shape = {0};
    for (int s = 0; s <= cuts->count; s++) {
        target.start[s] = planned->centre[cuts->at[s]];
        target.sine[s] = sin(target.start[s].heading);
        target.cosine[s] = cos(target.start[s].heading);
    }
    round_headings(&shape, cuts, planned);
    for (int s = 0; s < cuts->count; s++) {
        shape.length[s] = cuts->at[s + 1] - cuts->at[s];
        trace_section(&shape, s);
    }
    measure(&shape, &target);
    /* The shape comes first: insisting on closure too soon would bend it. */
    improve(&shape, &target, GAP_COST / 100);
    improve(&shape, &target, GAP_COST);
    for (int s = 0; s < cuts->count; s++) {
        circuit->length[s] = (uint8_t)shape.length[s];
        circuit->heading[s] = (uint8_t)shape.heading[s];
    }
}
