#include "join.h"

#include "lap.h"
#include "read/plan.h"
#include "survey/words.h"

#include <stdlib.h>
#include <string.h>

#define MOST_PIECES 500 /* in a file of more traces, none is chained to another */

/* Pieces that do not share a point must run on from each other, within this angle. Those of one
 * feature may have a whole straight between them. */
#define SAME_POINT  1 /* m */
#define JOINT_ANGLE (60 / DEGREES)
#define FEATURE_GAP 800 /* m */
#define END_METRES  10

/* Against a metre of gap: a radian of turn at a joint, and driving a piece backwards. */
#define TURN_COST     10
#define BACKWARD_COST 5

/* A trace, in one direction or the other. */
struct link {
    struct trace *trace;
    bool backward;
    struct point first, second, last_but_one, last;
};

bool is_named_aside(const struct trace *trace)
{
    return count_listed(trace->name, " pit pits pitlane paddock boundary fence perimeter parking "
                                     "access service ") > count_listed(trace->name, " straight ");
}

static bool is_whole(const struct path *path)
{
    return path_gap(path) < MEETING_GAP && path_length(path) > 8 * MEETING_GAP;
}

static void append(struct trace *trace, struct trace *part)
{
    for (int i = 0; i < part->path.points; i++)
        path_add(&trace->path, part->path.point[i]);
    trace->parts += part->parts;
    if (strcmp(trace->name, part->name) != 0)
        *trace->name = 0;
    path_free(&part->path);
}

static void drop_empty(struct survey *survey)
{
    int kept = 0;
    for (int i = 0; i < survey->traces; i++)
        if (survey->trace[i].path.points > 0)
            survey->trace[kept++] = survey->trace[i];
    survey->traces = kept;
}

/* A segment that is a whole lap or session stays apart. */
static void join_segments(struct survey *survey)
{
    struct trace *open = NULL;
    for (struct trace *trace = survey->trace; trace < survey->trace + survey->traces; trace++)
        if (is_whole(&trace->path))
            open = NULL;
        else if (open && trace->continues)
            append(open, trace);
        else
            open = trace;
    drop_empty(survey);
}

static struct link link_of(struct trace *trace, bool backward)
{
    const struct path *path = &trace->path;
    struct point first = path->point[0], second = path_after_start(path, END_METRES);
    struct point last = path->point[path->points - 1], before = path_before_end(path, END_METRES);
    return backward ? (struct link){trace, true, last, before, second, first}
                    : (struct link){trace, false, first, second, before, last};
}

static double joint_cost(const struct link *from, const struct link *to)
{
    double gap = point_distance(from->last, to->first);
    if (gap > (from->trace->feature == to->trace->feature ? FEATURE_GAP : MEETING_GAP))
        return INFINITY;
    double turn = fabs(
        remainder(bearing(to->first, to->second) - bearing(from->last_but_one, from->last), TURN));
    if (gap > ROAD_WIDTH)
        turn = fmax(fabs(turn_at(from->last_but_one, from->last, to->first)),
                    fabs(turn_at(from->last, to->first, to->second)));
    if (turn > (gap < SAME_POINT ? TURN / 2 - JOINT_ANGLE / 2 : JOINT_ANGLE))
        return INFINITY;
    return gap + TURN_COST * turn + BACKWARD_COST * to->backward;
}

/* `links` has each piece forward and then backward. Follows the cheapest joints from the first
 * until they lead back to it, and returns how many pieces that took, or 0. */
static int find_chain(const struct link *links, int count, int first, bool *used, int *chain)
{
    int length = 0;
    for (int at = first; at >= 0;) {
        const struct link *from = &links[chain[length++] = at];
        double home = joint_cost(from, &links[first]), least = home;
        used[at / 2] = true;
        at = -1;
        for (int i = 0; i < count; i++)
            if (!used[i / 2] && joint_cost(from, &links[i]) < least)
                least = joint_cost(from, &links[at = i]);
        if (at < 0 && home < INFINITY)
            return length;
    }
    return 0;
}

static int longest_first(const void *a, const void *b)
{
    const struct link *one = a, *other = b;
    double more = path_length(&other->trace->path) - path_length(&one->trace->path);
    return more != 0 ? (more > 0) - (more < 0) : (int)(one->trace - other->trace);
}

/* The chain becomes the trace that is first in the file, and runs its way. */
static void join_chain(const struct link *links, const int *chain, int length)
{
    int head = 0;
    for (int i = 0; i < length; i++)
        head = links[chain[i]].trace < links[chain[head]].trace ? i : head;
    const struct link *first = &links[chain[head]];
    for (int i = 1; i < length; i++) {
        const struct link *link =
            &links[chain[(head + (first->backward ? length - i : i)) % length]];
        if (link->backward != first->backward)
            path_reverse(&link->trace->path);
        append(first->trace, link->trace);
    }
}

static void join_pieces(struct survey *survey)
{
    static struct link pieces[MOST_PIECES], links[2 * MOST_PIECES];
    bool used[MOST_PIECES] = {false};
    int count = 0, chain[MOST_PIECES];
    for (struct trace *trace = survey->trace; trace < survey->trace + survey->traces; trace++)
        if (!is_whole(&trace->path) && !is_named_aside(trace) && path_gap(&trace->path) > 0)
            pieces[count++] = link_of(trace, false);
    qsort(pieces, (size_t)count, sizeof *pieces, longest_first);
    for (int i = 0; i < 2 * count; i++)
        links[i] = link_of(pieces[i / 2].trace, i % 2);
    for (int i = 0; i < count; i++)
        if (!used[i])
            join_chain(links, chain, find_chain(links, 2 * count, 2 * i, used, chain));
    drop_empty(survey);
}

void join_traces(struct survey *survey)
{
    join_segments(survey);
    if (survey->traces <= MOST_PIECES)
        join_pieces(survey);
}
