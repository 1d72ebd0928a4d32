/* A circuit as its author gives it: straights and arcs, end to end. Lengths are in metres, and
 * angles in radians that grow clockwise. The lap starts at the origin, heading along +y. */
#ifndef PLAN_H
#define PLAN_H

#include "text.h"

#include <math.h>

#define TURN    (2 * M_PI)
#define DEGREES (360 / TURN) /* in a radian */

#define ROAD_WIDTH 12.0

#define MAX_PIECES   128
#define MAX_PLACINGS 100
#define MIN_LAP      1000
#define MAX_LAP      7500
#define MIN_RADIUS   15
#define MAX_GRADIENT 0.12
#define MAX_HEIGHT   9000

struct pose {
    double x, y, heading;
};

struct piece {
    double length;
    double angle; /* 0 for a straight */
    double radius;
    double height; /* at its end */
    bool has_height;
    bool is_auto; /* a straight's length, or a bend's angle, is whatever closes the lap */
    int line;
    char name[MAX_NAME_BYTES + 1];
};

/* An object that the author has put beside a piece. */
struct placing {
    char name[MAX_NAME_BYTES + 1];
    int piece;
    double distance; /* from the piece's start */
    bool has_distance;
    bool on_left;
    int line;
};

struct plan {
    char name[MAX_NAME_BYTES + 1];
    int pieces;
    struct piece piece[MAX_PIECES];
    double gap; /* how far the lap was from closing, as written */
    char look[MAX_NAME_BYTES + 1];
    int look_line; /* 0 if it names none */
    int placings;
    struct placing placing[MAX_PLACINGS];
};

/* The pose after following an arc. */
struct pose pose_along(struct pose from, double length, double angle);

/* How far a point lies ahead of a pose, and to its right. */
double ahead_of(struct pose pose, double x, double y);
double right_of(struct pose pose, double x, double y);

/* How far a point is from a chord, where both are measured from the chord's start. */
double chord_distance(double x, double y, double end_x, double end_y);

double plan_length(const struct plan *plan);

/* The angle of the whole lap in turns: 1 clockwise, -1 anticlockwise, 0 for a figure of eight. */
int plan_turns(const struct plan *plan);
const char *plan_direction(const struct plan *plan);

/* Fills poses[0] to poses[steps] at equal distances round the lap. */
void plan_trace(const struct plan *plan, struct pose start, int steps, struct pose *poses);

/* The height at a distance from the start line, on even gradients between the heights given. */
double plan_height(const struct plan *plan, double distance);

/* Checks every gradient against the limit. */
bool plan_check_gradients(const struct plan *plan, struct problem *problem);

/* Works out the auto pieces and takes up any small gap, so that the lap closes exactly. */
bool plan_close(struct plan *plan, struct problem *problem);

#endif
