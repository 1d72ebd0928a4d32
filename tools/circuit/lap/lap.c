#include "lap.h"

#include "loops.h"
#include "read/plan.h"

#define MIN_POINTS 4

/* A trace narrower than this, such as a model's, is enlarged while the lap is found. */
#define LEAST_EXTENT 300 /* m */

/* The last point may be short of the first by this share of the lap, or by more if the road runs
 * straight there, judging by this many metres at each end. */
#define CLOSING_SHARE 0.05
#define CLOSING_ANGLE (15 / DEGREES)
#define END_METRES    25

/* A trace that closes is the lap, unless more of it than this leads on to a shorter one. */
#define LEAST_LOOPING 0.2

/* The way from the paddock and the way back are this near to each other, for this long at least. */
#define SPUR_WIDTH  6
#define SPUR_LENGTH 40

/* The way to or from a single lap is at most this share of the trace. */
#define MOST_TAIL 0.4

/* A stray point is this many times further from its neighbours than they are from each other. */
#define STRAY_RATIO 4

static bool runs_straight(const struct path *path)
{
    struct point first = path->point[0], last = path->point[path->points - 1];
    return fabs(turn_at(path_before_end(path, END_METRES), last, first)) < CLOSING_ANGLE &&
           fabs(turn_at(last, first, path_after_start(path, END_METRES))) < CLOSING_ANGLE;
}

static enum closure find_closure(const struct path *path)
{
    double gap = path_gap(path), length = path_length(path), longest = 0;
    if (path->points < MIN_POINTS)
        return OPEN;
    if (gap < length / 4 &&
        (gap < fmax(MEETING_GAP, CLOSING_SHARE * length) || runs_straight(path)))
        return CLOSED;
    for (int i = 1; i < path->points; i++)
        longest = fmax(longest, point_distance(path->point[i - 1], path->point[i]));
    return runs_straight(path) || (gap <= 2 * longest && gap < 0.9 * length) ? LOOSE : OPEN;
}

static bool is_on_chord(struct point point, struct point from, struct point to, double width)
{
    return chord_distance(point.x - from.x, point.y - from.y, to.x - from.x, to.y - from.y) < width;
}

/* Drops the two ends of a single lap for as long as one retraces the other. */
static void trim_spur(struct path *path)
{
    struct point *point = path->point;
    int first = 0, last = path->points - 1;
    while (last - first > MIN_POINTS) {
        if (is_on_chord(point[first + 1], point[last], point[last - 1], SPUR_WIDTH))
            first++;
        else if (is_on_chord(point[last - 1], point[first], point[first + 1], SPUR_WIDTH))
            last--;
        else
            break;
    }
    if (last - first > MIN_POINTS && point_distance(point[0], point[first]) > SPUR_LENGTH &&
        point_distance(point[path->points - 1], point[last]) > SPUR_LENGTH) {
        path_rotate(path, first);
        path->points = last - first + 1;
    }
}

/* Drops the end of a single lap that comes back to its first point and then goes off elsewhere. */
static void trim_tail(struct path *path)
{
    const struct point *point = path->point;
    double tail = 0, length = path_length(path);
    if (path_gap(path) < MEETING_GAP)
        return;
    for (int i = path->points - 1; i > MIN_POINTS && tail < length * MOST_TAIL; i--) {
        if (is_on_chord(point[0], point[i - 1], point[i], ROAD_WIDTH)) {
            path->point[i] = point[0];
            path->points = i + 1;
            return;
        }
        tail += point_distance(point[i - 1], point[i]);
    }
}

/* A single lap's heights may have drifted, which would leave a step where its ends meet. */
static void share_height_step(struct path *path)
{
    double rise = path->point[path->points - 1].height - path->point[0].height;
    if (fabs(rise) > 2 + MAX_GRADIENT * path_gap(path) && path_gap(path) < MEETING_GAP)
        for (int i = 0; i < path->points; i++)
            path->point[i].height -= rise * i / (path->points - 1);
}

/* Tidies the place where the ends meet, by bringing it to the middle. */
static void tidy_seam(struct lap *lap)
{
    path_rotate(&lap->path, lap->path.points / 2);
    tidy(&lap->path, &lap->strays);
    path_rotate(&lap->path, nearest_point(lap->path.point, lap->path.points, lap->start));
}

static void take_lap(struct lap *lap, struct path *trace)
{
    double driven = path_length(trace);
    struct loop loop = find_loop(trace);
    double length = loop_length(loop.path.point, loop.path.points);
    bool is_chance = loop.most_laps == 1 && loop.share < LEAST_LOOPING && length < 0.9 * driven &&
                     (path_gap(trace) < MEETING_GAP || runs_straight(trace));
    if (loop.path.points >= MIN_POINTS && !is_chance) {
        path_free(trace);
        lap->path = loop.path;
        lap->closure = CLOSED;
        lap->laps_driven = driven / length;
        return;
    }
    path_free(&loop.path);
    lap->path = *trace;
    *trace = (struct path){0};
    trim_spur(&lap->path);
    for (int end = 0; end < 2; end++) {
        trim_tail(&lap->path);
        path_reverse(&lap->path);
    }
    lap->gap = path_gap(&lap->path);
    lap->closure = find_closure(&lap->path);
    share_height_step(&lap->path);
}

struct lap find_lap(struct path *trace)
{
    struct lap lap = {.laps_driven = 1, .end = trace->point[trace->points - 1]};
    struct point extent = path_extent(trace);
    double zoom = fmax(1, LEAST_EXTENT / fmax(1e-6, fmax(extent.x, extent.y)));
    path_scale(trace, zoom);
    struct point first = trace->point[0];
    tidy(trace, &lap.strays);
    /* Tidying may move the first point a little, or drop it as wild. */
    lap.start = point_distance(first, trace->point[0]) < MEETING_GAP / 2 ? first : trace->point[0];
    take_lap(&lap, trace);
    if (lap.closure != OPEN)
        tidy_seam(&lap);
    path_scale(&lap.path, 1 / zoom);
    lap.start.x /= zoom;
    lap.start.y /= zoom;
    lap.gap /= zoom;
    lap.length =
        lap.closure == OPEN ? path_length(&lap.path) : loop_length(lap.path.point, lap.path.points);
    return lap;
}

/* Tidying drops such a point only where the road is known without it. */
static bool check_strays(const struct path *lap, struct problem *problem)
{
    for (int i = 0, n = lap->points; i < n; i++) {
        struct point before = lap->point[(i + n - 1) % n], here = lap->point[i];
        struct point after = lap->point[(i + 1) % n];
        double away = fmin(point_distance(before, here), point_distance(here, after));
        double turn =
            bearing(after, lap->point[(i + 2) % n]) - bearing(lap->point[(i + n - 2) % n], before);
        bool is_hairpin = cos(turn) < -0.5 && away < MIN_LAP / 2;
        if (away > 2 * MIN_RADIUS && away > STRAY_RATIO * point_distance(before, after) &&
            !is_hairpin)
            return refuse_at(problem, here,
                             "this point is %.0f m from its neighbours, which are only %.0f m "
                             "apart: correct it or remove it",
                             away, point_distance(before, after));
    }
    return true;
}

bool check_lap(const struct lap *lap, struct problem *problem)
{
    if (lap->path.points < MIN_POINTS)
        return refuse_at(problem, lap->end, "a lap needs at least %d different points", MIN_POINTS);
    if (lap->closure == OPEN)
        return refuse_at(problem, lap->end,
                         "the lap does not close: the last point is %.0f m from the first",
                         lap->gap);
    return check_strays(&lap->path, problem);
}
