#include "tidy.h"

#include "read/plan.h"

/* A scribble stays within so many metres of its middle, and turns more than any hairpin. Jitter is
 * the small kind. A knot is what a long stop's drift leaves, or a spin. */
#define JITTER_RADIUS  10
#define JITTER_TURNING (1.25 * TURN)
#define KNOT_RADIUS    30
#define KNOT_TURNING   (1.5 * TURN)
#define MOST_OUTSIDE   3 /* points in a row that may leave the circle and come back */

/* In a knot the path comes back this near to itself, after going further than this. */
#define RETURN_GAP 6  /* m */
#define RETURN_WAY 20 /* m */

/* A stop has this many times more points than the road before it, within this many metres. */
#define STOP_RATIO  5
#define STOP_RADIUS 16

#define LEAST_STEP 2 /* m */

/* A step back turns more than this, and is no longer than this many metres. */
#define BACK_TURN (100 / DEGREES)
#define BACK_STEP 12

/* It may be longer between two about-turns, as where a point is out of order. */
#define DOUBLE_BACK_TURN (155 / DEGREES)
#define DOUBLE_BACK_STEP 200

/* Wild fixes jump by this many metres more than the steps round them, this far off course. */
#define WILD_JUMP   15
#define WILD_VEER   (40 / DEGREES)
#define MOST_WILD   10  /* in a row */
#define WILD_AT_END 100 /* m */

/* Fewer points than this were typed or drawn, and a sudden detour among them is meant. */
#define FEWEST_FIXES 40

struct huddle {
    int end; /* the first point after it */
    double turning;
    struct point mean;
};

/* The points from one on that stay near their own mean. */
static struct huddle find_huddle(const struct path *path, int from, double radius)
{
    struct huddle huddle = {from + 1, 0, path->point[from]};
    struct point last = huddle.mean, *mean = &huddle.mean;
    double heading = NAN;
    int members = 1, heights = !isnan(mean->height);
    for (int i = from + 1; i < path->points && i <= huddle.end + MOST_OUTSIDE; i++) {
        struct point point = path->point[i];
        if (point_distance(point, *mean) > radius)
            continue;
        huddle.end = i + 1;
        if (point_distance(last, point) == 0)
            continue;
        if (!isnan(heading))
            huddle.turning += fabs(remainder(bearing(last, point) - heading, TURN));
        heading = bearing(last, point);
        last = point;
        mean->x += (point.x - mean->x) / ++members;
        mean->y += (point.y - mean->y) / members;
        if (!isnan(point.height))
            mean->height =
                heights++ ? mean->height + (point.height - mean->height) / heights : point.height;
    }
    return huddle;
}

/* The geometric mean of their sizes, which a few long stops hardly move. */
static double usual_huddle(const struct path *path)
{
    double logs = 0;
    int huddles = 0;
    for (int i = 0, end; i < path->points; i = end, huddles++) {
        end = find_huddle(path, i, JITTER_RADIUS).end;
        logs += log(end - i);
    }
    return exp(logs / huddles);
}

/* Jitter on the move becomes its mean. A stop's mean may have drifted off the road, so the whole
 * stop is left out. Each of these steps writes the points that it keeps over those it has read. */
static void settle_jitter(struct path *path)
{
    int kept = 0, kept_before_stop = 0;
    double usual = usual_huddle(path); /* points in a huddle, lately */
    struct point stop = {.x = INFINITY};
    for (int i = 0; i < path->points;) {
        struct huddle huddle = find_huddle(path, i, JITTER_RADIUS);
        bool is_jitter = huddle.turning > JITTER_TURNING;
        bool is_same_stop = point_distance(huddle.mean, stop) < STOP_RADIUS;
        /* Two stops in a row are a crawl. */
        bool may_be_stop = is_same_stop || isinf(stop.x);
        if (!is_same_stop)
            stop.x = INFINITY;
        if (may_be_stop && is_jitter && huddle.end - i > STOP_RATIO * usual) {
            kept = kept_before_stop = is_same_stop ? kept_before_stop : kept;
            stop = is_same_stop ? stop : huddle.mean;
            i = huddle.end;
            continue;
        }
        usual = fmax(huddle.end - i, 0.7 * usual);
        if (is_jitter) {
            path->point[kept++] = huddle.mean;
            i = huddle.end;
        }
        while (i < huddle.end)
            path->point[kept++] = path->point[i++];
    }
    path->points = kept ? kept : 1;
}

static void thin(struct path *path)
{
    int kept = 1;
    for (int i = 1; i < path->points; i++)
        if (point_distance(path->point[kept - 1], path->point[i]) >= LEAST_STEP)
            path->point[kept++] = path->point[i];
    path->points = kept;
}

/* The last point before `end` that has come back near this one by a long way round, or else -1. */
static int find_return(const struct path *path, int from, int end)
{
    int last = end - 1;
    while (point_distance(path->point[from], path->point[last]) > RETURN_GAP)
        last--;
    const struct path way = {.point = path->point + from, .points = last - from + 1};
    return path_length(&way) > RETURN_WAY ? last : -1;
}

/* Drops all from where the path first comes back on itself to where it last does. */
static void untie_knots(struct path *path)
{
    int kept = 0;
    for (int i = 0; i < path->points;) {
        struct huddle huddle = find_huddle(path, i, KNOT_RADIUS);
        int first = huddle.end, last = -1;
        for (int k = i; huddle.turning > KNOT_TURNING && k < huddle.end; k++) {
            int back = find_return(path, k, huddle.end);
            if (back >= 0) {
                first = last < 0 ? k : first;
                last = k = back;
            }
        }
        for (; i < huddle.end; i++)
            if (i < first || i > last || i == 0 || i == path->points - 1)
                path->point[kept++] = path->point[i];
    }
    path->points = kept;
}

/* Whether the last of the points kept makes a step back, on the way to the next. */
static bool steps_back(const struct point *point, int kept, struct point next)
{
    if (kept < 2)
        return false;
    struct point before = point[kept - 2], here = point[kept - 1];
    double turn = fabs(turn_at(before, here, next)), step = point_distance(before, here);
    if (turn > BACK_TURN && fmin(step, point_distance(here, next)) < BACK_STEP)
        return true;
    return kept > 2 && step < DOUBLE_BACK_STEP &&
           fmin(turn, fabs(turn_at(point[kept - 3], before, here))) > DOUBLE_BACK_TURN;
}

static void drop_back_steps(struct path *path)
{
    int kept = 0;
    for (int i = 0; i < path->points; i++) {
        while (steps_back(path->point, kept, path->point[i]))
            kept--;
        path->point[kept++] = path->point[i];
    }
    path->points = kept;
}

/* Whether `count` points lie out of the way of a road that runs on past them, from the two points
 * at `before` to the two after them. A hairpin between two straights does not pass for that. */
static bool are_wild(const struct point *before, const struct point *wild, int count)
{
    const struct point *after = wild + count;
    double step = fmax(point_distance(before[0], before[1]), point_distance(after[0], after[1]));
    double jump = fmin(point_distance(before[1], wild[0]), point_distance(after[-1], after[0]));
    double across = point_distance(before[1], after[0]);
    bool goes_back = across > BACK_STEP && fabs(turn_at(before[0], before[1], after[0])) > TURN / 4;
    if (jump < WILD_JUMP + (count == 1 ? 1.2 : 3) * step || across > 1.5 * (count + 1) * step ||
        across > 1.6 * jump || goes_back)
        return false;
    double turn = remainder(bearing(after[0], after[1]) - bearing(before[0], before[1]), TURN);
    double veer = fmax(fabs(turn_at(before[0], before[1], wild[0])),
                       fabs(turn_at(after[-1], after[0], after[1])));
    return veer > WILD_VEER && (fabs(turn) < TURN / 4 || (count == 1 && jump > 8 * step));
}

static void count_strays(struct strays *strays, struct point first, int count)
{
    if (strays->count == 0)
        strays->first = first;
    strays->count += count;
}

static void drop_wild_fixes(struct path *path, struct strays *strays)
{
    struct point *point = path->point;
    int kept = 0;
    if (path->points < FEWEST_FIXES)
        return;
    for (int i = 0; i < path->points; i++) {
        for (int count = 1; kept >= 2 && count <= MOST_WILD && i + count + 1 < path->points;
             count++)
            if (are_wild(&point[kept - 2], &point[i], count)) {
                count_strays(strays, point[i], count);
                i += count;
                break;
            }
        point[kept++] = point[i];
    }
    path->points = kept;
}

/* A receiver's first fixes can be far out. They show by keeping the ends of a lap apart. */
static void drop_wild_end(struct path *path, struct strays *strays)
{
    const struct point *point = path->point;
    for (int last = path->points - 2; last > MOST_WILD && last >= path->points - 1 - MOST_WILD;
         last--) {
        double jump = point_distance(point[last], point[last + 1]);
        double gap = point_distance(point[last], point[0]);
        if (jump > WILD_AT_END && jump > 4 * gap && path_gap(path) > 4 * gap &&
            jump > 4 * point_distance(point[last - 1], point[last])) {
            count_strays(strays, point[last + 1], path->points - 1 - last);
            path->points = last + 1;
            return;
        }
    }
}

void tidy(struct path *path, struct strays *strays)
{
    settle_jitter(path);
    thin(path);
    drop_wild_fixes(path, strays);
    for (int end = 0; end < 2; end++) {
        drop_wild_end(path, strays);
        path_reverse(path);
    }
    untie_knots(path);
    drop_back_steps(path);
    thin(path);
}
