/* A surveyed lap: points in metres, x east and y north, in the order that they are driven. */
#ifndef CENTRELINE_H
#define CENTRELINE_H

#include "read/problem.h"

#define MAX_POINTS 100000

struct point {
    double x, y, height;
    int line;
};

struct centreline {
    int points;
    int height_column; /* from 1, or 0 if there are no heights */
    struct point point[MAX_POINTS];
};

/* Reads a CSV file's text, and checks that it makes a closed lap. */
bool centreline_read(const char *text, struct centreline *centreline, struct problem *problem);

double point_distance(struct point a, struct point b);

/* The angle that a path through three points turns to the right. */
double turn_at(struct point before, struct point here, struct point after);

/* Of a closed loop. */
double loop_length(const struct point *point, int points);

#endif
