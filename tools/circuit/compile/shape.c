/* Rounds the road to whole segments and whole steps of heading.
 *
 * Plain rounding would leave a long straight many metres out, and all the road after it. So this
 * finds, by dynamic programming, the lengths and headings whose road, followed exactly as the
 * engine follows it, lies closest to the plan and ends where it starts. At each cut it keeps the
 * cheapest way to arrive with each heading in each cell of a grid round the planned point. */
#include "shape.h"

#include <stdlib.h>

/* Costs, in units of one segment lying one metre to the side of the plan. */
#define LAG_COST       0.5    /* for a cut that comes one metre early or late */
#define GAP_COST       3000.0 /* for a square metre of the gap at the end of the lap */
#define TURN_COST      150.0  /* for a segment that turns one step more or less than planned */
#define KINK_COST      1500.0 /* for a step of heading in a straight */
#define TOO_TIGHT_COST 1e5    /* for each step past TIGHTEST */
#define HOPELESS       2000.0 /* ways that cost this much more than the best are dropped */

/* How far each choice may be from plain rounding. */
#define HEADING_REACH 2
#define LENGTH_REACH  1
#define HEADINGS      (2 * HEADING_REACH + 1)
#define LENGTHS       (2 * LENGTH_REACH + 1)

/* Cells are finest near the planned point, and the outermost have no outer edge. */
#define CELLS      48
#define CELL_SCALE 6.0
#define STATES     (HEADINGS * CELLS * CELLS)

struct way {
    double cost, side, lag; /* metres to the right of the planned point, and ahead of it */
};

/* How a way came to its state. */
struct link {
    uint16_t from;
    uint8_t length;
};

/* One choice of a section's two headings and its length. Side and lag are what it adds. */
struct choice {
    int length;
    double cost, side, lag;
};

struct search {
    struct way ways[2][STATES];
    struct link links[MAX_SECTIONS][STATES];
};

static int cell(double metres)
{
    double place = CELLS / 2 + copysign(CELL_SCALE * sqrt(fabs(metres)), metres);
    return place < 0 ? 0 : place >= CELLS ? CELLS - 1 : (int)place;
}

static int heading_of(struct pose planned, int which)
{
    return (int)lround(planned.heading / HEADING_STEP) + which - HEADING_REACH;
}

static struct choice make_choice(struct pose from, struct pose to, int heading, int turn,
                                 int length)
{
    if (length < 1 || length > UINT8_MAX || abs(turn) > MAX_CHANGE)
        return (struct choice){.cost = INFINITY};
    double planned = (to.heading - from.heading) / HEADING_STEP, error = turn - planned;
    double cost = (planned == 0 ? KINK_COST : TURN_COST / length) * error * error +
                  TOO_TIGHT_COST * fmax(0, abs(turn) - TIGHTEST * length);
    for (int k = 0; k < length; k++)
        from = section_step(from, heading, turn, k, length);
    return (struct choice){length, cost, right_of(to, from.x, from.y),
                           ahead_of(to, from.x, from.y)};
}

/* Extends every way worth keeping through one more section. */
static void extend(struct search *search, const struct cuts *cuts, const struct road *planned,
                   int s)
{
    const struct way *ways = search->ways[s % 2];
    struct way *next = search->ways[(s + 1) % 2];
    struct pose from = planned->centre[cuts->at[s]], to = planned->centre[cuts->at[s + 1]];
    double metres = planned->distance[cuts->at[s + 1]] - planned->distance[cuts->at[s]];
    double sine = sin(to.heading - from.heading), cosine = cos(to.heading - from.heading);
    bool is_last = s == cuts->count - 1;
    int length = (int)fmax(1, round(metres / SEGMENT_METRES));

    struct choice choices[HEADINGS][HEADINGS * LENGTHS];
    for (int h = 0; h < HEADINGS; h++)
        for (int c = 0; c < HEADINGS * LENGTHS; c++)
            choices[h][c] = make_choice(from, to, heading_of(from, h),
                                        heading_of(to, c / LENGTHS) - heading_of(from, h),
                                        length + c % LENGTHS - LENGTH_REACH);
    /* What is cheapest so far may have a poor heading for this section, so each is judged apart. */
    double least[HEADINGS] = {0};
    for (int state = 0; state < STATES; state++) {
        next[state].cost = INFINITY;
        if (state < HEADINGS || ways[state].cost < least[state % HEADINGS])
            least[state % HEADINGS] = ways[state].cost;
    }
    for (int state = 0; state < STATES; state++) {
        struct way way = ways[state];
        if (way.cost >= least[state % HEADINGS] + HOPELESS)
            continue;
        for (int c = 0; c < HEADINGS * LENGTHS; c++) {
            const struct choice *choice = &choices[state % HEADINGS][c];
            double side = way.side * cosine - way.lag * sine + choice->side;
            double lag = way.side * sine + way.lag * cosine + choice->lag;
            double cost =
                way.cost + choice->cost + LAG_COST * lag * lag +
                choice->length * (side * side + side * way.side + way.side * way.side) / 3 +
                (is_last ? GAP_COST * (side * side + lag * lag) : 0);
            int arrival = (cell(side) * CELLS + cell(lag)) * HEADINGS + c / LENGTHS;
            if (cost < next[arrival].cost) {
                next[arrival] = (struct way){cost, side, lag};
                search->links[s][arrival] = (struct link){(uint16_t)state, (uint8_t)choice->length};
            }
        }
    }
}

void fit_shape(struct circuit *circuit, const struct cuts *cuts, const struct road *planned)
{
    static struct search search; /* too large for the stack */
    for (int state = 0; state < STATES; state++)
        search.ways[0][state] = (struct way){state == HEADING_REACH ? 0 : INFINITY, 0, 0};
    for (int s = 0; s < cuts->count; s++)
        extend(&search, cuts, planned, s);

    /* The lap must end with the heading that it started with. */
    const struct way *ways = search.ways[cuts->count % 2];
    int best = HEADING_REACH;
    for (int state = best; state < STATES; state += HEADINGS)
        if (ways[state].cost < ways[best].cost)
            best = state;
    for (int s = cuts->count - 1; s >= 0; s--) {
        circuit->length[s] = search.links[s][best].length;
        best = search.links[s][best].from;
        circuit->heading[s] = (uint8_t)heading_of(planned->centre[cuts->at[s]], best % HEADINGS);
    }
}
