/* Divides a curve into straights and bends. Against distance, the heading is level along a straight
 * and slopes evenly through a bend, so this is segmented regression, by dynamic programming. */
#include "pieces.h"

#define SHORTEST 3   /* samples in a piece */
#define LONGEST  700 /* likewise */

/* Well within the format's limit of a whole turn, which refining might otherwise pass. */
#define MOST_TURN (0.75 * TURN)

/* What one more piece must save, at first, in square radians times metres. */
#define FIRST_PRICE    0.02
#define STRAIGHT_PRICE 0.4 /* as a share of a bend's */
#define MOST_WOBBLE    0.6 /* a piece must also save more than noise could, up to this */

/* The same error of heading leads further astray in a longer piece. */
#define DRIFT_METRES 150

enum kind {
    STRAIGHT,
    BEND
};

/* Running totals, from which any stretch's regression follows at once. */
struct totals {
    double heading[MAX_SAMPLES + 1], square[MAX_SAMPLES + 1], moment[MAX_SAMPLES + 1];
};

/* The cheapest way to end a piece of each kind at each sample. */
struct way {
    double cost;
    int from;
    enum kind before;
};

static void find_errors(const struct totals *totals, int from, int to, double *error)
{
    double n = to - from, sum = totals->heading[to] - totals->heading[from];
    double moment = totals->moment[to] - totals->moment[from] - sum * (from + to - 1) / 2;
    error[STRAIGHT] = totals->square[to] - totals->square[from] - sum * sum / n;
    error[BEND] = error[STRAIGHT] - moment * moment * 12 / (n * (n * n - 1));
}

static void find_ways(struct way (*ways)[2], const struct curve *curve, const struct totals *totals,
                      double price)
{
    ways[0][STRAIGHT] = ways[0][BEND] = (struct way){0, 0, BEND};
    for (int to = 1; to <= curve->samples; to++) {
        ways[to][STRAIGHT].cost = ways[to][BEND].cost = INFINITY;
        for (int from = to > LONGEST ? to - LONGEST : 0; from <= to - SHORTEST; from++) {
            if (fabs(curve->heading[to] - curve->heading[from]) > MOST_TURN &&
                to - from > 2 * SHORTEST)
                continue;
            double error[2], weight = curve->step * (1 + (to - from) * curve->step / DRIFT_METRES);
            find_errors(totals, from, to, error);
            /* Only a bend can lead to a straight. */
            enum kind cheaper = ways[from][STRAIGHT].cost < ways[from][BEND].cost ? STRAIGHT : BEND;
            double straight =
                ways[from][BEND].cost + weight * error[STRAIGHT] + price * STRAIGHT_PRICE;
            double bend = ways[from][cheaper].cost + weight * error[BEND] + price;
            if (straight < ways[to][STRAIGHT].cost)
                ways[to][STRAIGHT] = (struct way){straight, from, BEND};
            if (bend < ways[to][BEND].cost)
                ways[to][BEND] = (struct way){bend, from, cheaper};
        }
    }
}

/* Follows the ways back from the end of the lap. Returns how many pieces there are, and lists their
 * ends and kinds, last first, if there is room. */
static int list_pieces(struct way (*ways)[2], int samples, int *end, enum kind *kinds)
{
    int count = 0;
    enum kind kind = ways[samples][STRAIGHT].cost < ways[samples][BEND].cost ? STRAIGHT : BEND;
    for (int to = samples; to > 0; count++) {
        if (count < MAX_PIECES) {
            end[count] = to;
            kinds[count] = kind;
        }
        struct way way = ways[to][kind];
        to = way.from;
        kind = way.before;
    }
    return count;
}

struct pose find_pieces(struct plan *plan, const struct curve *curve, int most_pieces)
{
    struct totals totals = {{0}, {0}, {0}};
    struct way ways[MAX_SAMPLES + 1][2];
    for (int i = 0; i < curve->samples; i++) {
        totals.heading[i + 1] = totals.heading[i] + curve->heading[i];
        totals.square[i + 1] = totals.square[i] + curve->heading[i] * curve->heading[i];
        totals.moment[i + 1] = totals.moment[i] + curve->heading[i] * i;
    }
    int end[MAX_PIECES + 1], count;
    enum kind kinds[MAX_PIECES];
    double price = fmax(FIRST_PRICE, fmin(MOST_WOBBLE, curve->wobble));
    do {
        find_ways(ways, curve, &totals, price);
        count = list_pieces(ways, curve->samples, end, kinds);
        price *= fmax(1.3, (double)count / most_pieces);
    } while (count > most_pieces);
    end[count] = 0;

    /* Where a straight meets a bend, the straight's mean heading holds. */
    double heading[MAX_PIECES + 1];
    for (int i = 0; i <= count; i++)
        heading[i] = curve->heading[end[i]];
    for (int i = 0; i < count; i++)
        if (kinds[i] == STRAIGHT)
            heading[i] = heading[i + 1] =
                (totals.heading[end[i]] - totals.heading[end[i + 1]]) / (end[i] - end[i + 1]);
    plan->pieces = count;
    for (int i = 0; i < count; i++)
        plan->piece[count - 1 - i] =
            (struct piece){.length = (end[i] - end[i + 1]) * curve->step,
                           .angle = kinds[i] == STRAIGHT ? 0 : heading[i] - heading[i + 1] + 1e-9};
    return (struct pose){curve->point[0].x, curve->point[0].y, heading[count]};
}
