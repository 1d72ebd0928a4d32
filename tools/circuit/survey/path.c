#include "path.h"

#include "read/plan.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *resize(void *array, size_t count, size_t size)
{
    void *resized = realloc(array, count ? count * size : 1);
    if (!resized) {
        perror("circuit");
        exit(EXIT_FAILURE);
    }
    return resized;
}

int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void path_add(struct path *path, struct point point)
{
    if (path->points == path->room) {
        path->room = 2 * path->room + 8;
        path->point = resize(path->point, (size_t)path->room, sizeof point);
    }
    path->point[path->points++] = point;
}

void path_free(struct path *path)
{
    free(path->point);
    *path = (struct path){0};
}

static void reverse(struct point *point, int from, int to)
{
    for (to--; from < to; from++, to--) {
        struct point first = point[from];
        point[from] = point[to];
        point[to] = first;
    }
}

void path_reverse(struct path *path)
{
    reverse(path->point, 0, path->points);
}

void path_rotate(struct path *path, int first)
{
    reverse(path->point, 0, first);
    reverse(path->point, first, path->points);
    path_reverse(path);
}

void path_scale(struct path *path, double scale)
{
    for (int i = 0; i < path->points; i++) {
        path->point[i].x *= scale;
        path->point[i].y *= scale;
        path->point[i].height *= scale;
    }
}

double path_length(const struct path *path)
{
    double length = 0;
    for (int i = 1; i < path->points; i++)
        length += point_distance(path->point[i - 1], path->point[i]);
    return length;
}

double path_gap(const struct path *path)
{
    return point_distance(path->point[0], path->point[path->points - 1]);
}

double loop_length(const struct point *point, int points)
{
    double length = 0;
    for (int i = 0; i < points; i++)
        length += point_distance(point[i], point[(i + 1) % points]);
    return length;
}

struct point path_extent(const struct path *path)
{
    struct point least = path->point[0], most = least;
    for (const struct point *p = path->point; p < path->point + path->points; p++) {
        least.x = fmin(least.x, p->x);
        least.y = fmin(least.y, p->y);
        least.height = fmin(least.height, p->height);
        most.x = fmax(most.x, p->x);
        most.y = fmax(most.y, p->y);
        most.height = fmax(most.height, p->height);
    }
    return (struct point){
        .x = most.x - least.x, .y = most.y - least.y, .height = most.height - least.height};
}

struct point path_after_start(const struct path *path, double metres)
{
    int i = 0;
    while (i < path->points - 1 && point_distance(path->point[0], path->point[i]) < metres)
        i++;
    return path->point[i];
}

struct point path_before_end(const struct path *path, double metres)
{
    int last = path->points - 1, i = last;
    while (i > 0 && point_distance(path->point[last], path->point[i]) < metres)
        i--;
    return path->point[i];
}

int nearest_point(const struct point *point, int points, struct point to)
{
    int nearest = 0;
    for (int i = 1; i < points; i++)
        if (point_distance(point[i], to) < point_distance(point[nearest], to))
            nearest = i;
    return nearest;
}

double point_distance(struct point a, struct point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

struct point point_between(struct point from, struct point to, double share)
{
    from.x += share * (to.x - from.x);
    from.y += share * (to.y - from.y);
    from.height += share * (to.height - from.height);
    return from;
}

double bearing(struct point from, struct point to)
{
    return atan2(to.x - from.x, to.y - from.y);
}

double turn_at(struct point before, struct point here, struct point after)
{
    return remainder(bearing(here, after) - bearing(before, here), TURN);
}

bool refuse_at(struct problem *problem, struct point point, const char *format, ...)
{
    char cause[sizeof problem->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return point.number ? refuse(problem, point.line, "point %d: %s", point.number, cause)
                        : refuse(problem, point.line, "%s", cause);
}
