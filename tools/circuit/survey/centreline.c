#include "centreline.h"

#include "read/plan.h"
#include "table.h"

#include <string.h>

#define MIN_POINTS     4
#define MAX_COORDINATE 2e7 /* room for any map grid */

/* The last point may be this far from the first, or further if the road runs straight there. */
#define CLOSING_GAP   30
#define CLOSING_ANGLE (10 / DEGREES)

/* A stray point is this many times further from its neighbours than they are from each other. */
#define STRAY_RATIO 4

/* A height is wrong if it is a cliff's from the last: this many metres, plus their distance. */
#define CLIFF 20

/* No lap is as narrow as this many metres or kilometres, or as wide as this many degrees. */
#define MOST_DEGREES 0.15

/* In looking for the end of the first lap: passes of the start, and points checked after each. */
#define MOST_PASSES     4
#define RETRACE_SAMPLES 32

static const char *const role_name[ROLES] = {"x", "y", "height"};

double point_distance(struct point a, struct point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

double turn_at(struct point before, struct point here, struct point after)
{
    return remainder(atan2(after.x - here.x, after.y - here.y) -
                         atan2(here.x - before.x, here.y - before.y),
                     TURN);
}

double loop_length(const struct point *point, int points)
{
    double length = 0;
    for (int i = 0; i < points; i++)
        length += point_distance(point[i], point[(i + 1) % points]);
    return length;
}

/* Evidence of what a comma means in this file. */
struct commas {
    bool decimal, absent;
    int doubtful_line;
};

static bool read_point(const struct table *table, const struct fields *row, struct point *point,
                       struct commas *commas, struct problem *problem)
{
    double value[ROLES] = {0};
    if (row->count > table->columns)
        return refuse(problem, point->line, "this row has %d columns, where %s has %d", row->count,
                      table->has_header ? "the header" : "the first", table->columns);
    for (int role = 0; role < ROLES; role++) {
        if (table->column[role] < 0)
            continue;
        const char *field = table->column[role] < row->count ? row->field[table->column[role]] : "";
        double limit = role == HEIGHT ? MAX_HEIGHT : MAX_COORDINATE;
        if (!*field)
            return refuse(problem, point->line, "%s is missing", role_name[role]);
        if (!field_number(field, &value[role]))
            return refuse(problem, point->line, "%s should be a number, not \"%.40s\"",
                          role_name[role], field);
        if (fabs(value[role]) > limit)
            return refuse(problem, point->line, "%s is %g: the limit is %.0f m either way",
                          role_name[role], value[role], limit);
        if (!strchr(field, ','))
            commas->absent = true;
        else if (!strchr(field, '.') && !has_doubtful_comma(field))
            commas->decimal = true;
        else if (!strchr(field, '.') && !commas->doubtful_line)
            commas->doubtful_line = point->line;
    }
    *point = (struct point){value[X], value[Y], value[HEIGHT], point->line};
    return true;
}

static bool read_points(const struct table *table, struct centreline *centreline,
                        struct problem *problem)
{
    struct lines lines = table->data;
    struct fields row;
    struct commas commas = {0};
    centreline->points = 0;
    while (next_row(&lines, &row)) {
        struct point point = {.line = lines.number};
        if (centreline->points == MAX_POINTS)
            return refuse(problem, lines.number, "over the limit of %d points", MAX_POINTS);
        if (!read_point(table, &row, &point, &commas, problem))
            return false;
        if (centreline->points == 0 ||
            point_distance(point, centreline->point[centreline->points - 1]) > 0)
            centreline->point[centreline->points++] = point;
    }
    if (commas.doubtful_line && commas.absent && !commas.decimal)
        return refuse(problem, commas.doubtful_line,
                      "the comma here could mark thousands or decimals: save the numbers without "
                      "thousands marks, or with decimal points");
    if (centreline->points > 1 &&
        point_distance(centreline->point[0], centreline->point[centreline->points - 1]) == 0)
        centreline->points--;
    if (centreline->points < MIN_POINTS)
        return refuse(problem, lines.number, "a lap needs at least %d different points",
                      MIN_POINTS);
    return true;
}

static bool is_near_path(struct point point, const struct point *path, int points)
{
    for (const struct point *from = path; from < path + points - 1; from++)
        if (chord_distance(point.x - from->x, point.y - from->y, from[1].x - from->x,
                           from[1].y - from->y) < ROAD_WIDTH)
            return true;
    return false;
}

/* Whether the points from one on only cover the road before it again, judging by a few of them. */
static bool only_retraces(const struct centreline *centreline, int from)
{
    int stride = 1 + (centreline->points - from) / RETRACE_SAMPLES;
    for (int i = from; i < centreline->points; i += stride)
        if (!is_near_path(centreline->point[i], centreline->point, from))
            return false;
    return true;
}

/* Drops the end of a trace that runs on past its start, by a little or by whole laps. */
static void trim_overrun(struct centreline *centreline)
{
    const struct point *first = centreline->point, *ahead = first + 1;
    while (ahead < first + centreline->points - 1 && point_distance(*first, *ahead) < ROAD_WIDTH)
        ahead++;
    struct pose start = {first->x, first->y, atan2(ahead->x - first->x, ahead->y - first->y)};
    bool has_been_away = false;
    for (int i = MIN_POINTS, passes = 0; i < centreline->points && passes < MOST_PASSES; i++) {
        struct point before = first[i - 1], after = first[i];
        has_been_away |= point_distance(*first, before) > CLOSING_GAP;
        if (has_been_away && ahead_of(start, before.x, before.y) < 0 &&
            ahead_of(start, after.x, after.y) >= 0 && is_near_path(*first, &first[i - 1], 2)) {
            has_been_away = false;
            passes++;
            if (only_retraces(centreline, i))
                centreline->points = i;
        }
    }
}

/* The distance from the least x, y or height to the greatest. */
static struct point extent(const struct centreline *centreline)
{
    struct point least = centreline->point[0], most = least;
    for (int i = 1; i < centreline->points; i++) {
        struct point p = centreline->point[i];
        least =
            (struct point){fmin(least.x, p.x), fmin(least.y, p.y), fmin(least.height, p.height), 0};
        most = (struct point){fmax(most.x, p.x), fmax(most.y, p.y), fmax(most.height, p.height), 0};
    }
    return (struct point){most.x - least.x, most.y - least.y, most.height - least.height, 0};
}

/* Catches columns that hold something other than what they were taken for. */
static bool check_meaning(const struct centreline *centreline, struct problem *problem)
{
    struct point first = centreline->point[0], size = extent(centreline);
    double lap = loop_length(centreline->point, centreline->points);
    if (fmax(size.x, size.y) < MOST_DEGREES && fmax(fabs(first.x), fabs(first.y)) <= 360)
        return refuse(problem, first.line, IN_DEGREES);
    if (lap >= MIN_LAP && size.height > lap * MAX_GRADIENT)
        return refuse(problem, first.line,
                      "column %d is read as the height, but varies by %.0f m in a lap of %.0f m: "
                      "add or correct a header, with x and y level and z the height in metres",
                      centreline->height_column, size.height, lap);
    return true;
}

/* A point far out from two close neighbours is a fault in the survey, not a hairpin. */
static bool check_strays(const struct centreline *centreline, struct problem *problem)
{
    for (int i = 0, n = centreline->points; i < n; i++) {
        struct point before = centreline->point[(i + n - 1) % n], here = centreline->point[i];
        struct point after = centreline->point[(i + 1) % n];
        double away = fmin(point_distance(before, here), point_distance(here, after));
        if (away > 2 * MIN_RADIUS && away > STRAY_RATIO * point_distance(before, after))
            return refuse(problem, here.line,
                          "this point is %.0f m from its neighbours, which are only %.0f m apart: "
                          "correct it or remove it",
                          away, point_distance(before, after));
        if (fabs(after.height - here.height) > CLIFF + point_distance(here, after))
            return refuse(
                problem, after.line,
                "the height jumps to %g m here, from %g m on line %d: correct one of them",
                after.height, here.height, here.line);
    }
    return true;
}

static bool check_closed(const struct centreline *centreline, struct problem *problem)
{
    const struct point *first = centreline->point, *last = first + centreline->points - 1;
    double longest = 0, gap = point_distance(*last, *first);
    for (const struct point *point = first; point < last; point++)
        longest = fmax(longest, point_distance(point[0], point[1]));
    bool runs_straight = fabs(turn_at(last[-1], *last, *first)) < CLOSING_ANGLE &&
                         fabs(turn_at(*last, *first, first[1])) < CLOSING_ANGLE;
    if (gap > CLOSING_GAP && gap > 2 * longest && !runs_straight)
        return refuse(problem, last->line,
                      "the lap does not close: the last point is %.0f m from the first", gap);
    return true;
}

bool centreline_read(const char *text, struct centreline *centreline, struct problem *problem)
{
    struct table table;
    if (!table_find(text, &table, problem))
        return false;
    centreline->height_column = table.column[HEIGHT] + 1;
    if (!read_points(&table, centreline, problem))
        return false;
    trim_overrun(centreline);
    return check_meaning(centreline, problem) && check_strays(centreline, problem) &&
           check_closed(centreline, problem);
}
