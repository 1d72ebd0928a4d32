/* Points in a row: x east and y north, in metres once they have been projected. */
#ifndef PATH_H
#define PATH_H

#include "read/problem.h"

#include <stddef.h>

struct point {
    double x, y;
    double height; /* NAN where it is unknown */
    int line;      /* in the file, or 0 where its reader cannot tell */
    int number;    /* in its path from 1, or 0 where the line says enough */
};

/* Starts as {0}. */
struct path {
    struct point *point;
    int points, room;
};

/* As realloc, for an array. Ends the program if memory runs out. */
void *resize(void *array, size_t count, size_t size);

/* For qsort, of doubles. */
int ascending(const void *a, const void *b);

void path_add(struct path *path, struct point point);
void path_free(struct path *path);
void path_reverse(struct path *path);
void path_scale(struct path *path, double scale);

/* Makes a loop start at another of its points. */
void path_rotate(struct path *path, int first);

/* From its first point to its last; from there straight back; and the two together. */
double path_length(const struct path *path);
double path_gap(const struct path *path);
double loop_length(const struct point *point, int points);

/* From the least x, y and known height to the greatest. */
struct point path_extent(const struct path *path);

/* The first point, from one end or the other, that is at least so far from that end. */
struct point path_after_start(const struct path *path, double metres);
struct point path_before_end(const struct path *path, double metres);

int nearest_point(const struct point *point, int points, struct point to);

double point_distance(struct point a, struct point b);
struct point point_between(struct point from, struct point to, double share);

/* Clockwise from north. */
double bearing(struct point from, struct point to);

/* The angle that a path through three points turns to the right. */
double turn_at(struct point before, struct point here, struct point after);

/* As refuse, for the place in the file that a point came from. */
__attribute__((format(printf, 3, 4))) bool refuse_at(struct problem *problem, struct point point,
                                                     const char *format, ...);

#endif
