/* Fits a plan of the road into a picture. */
#ifndef VIEW_H
#define VIEW_H

#include "compile/road.h"

struct view {
    double rotation, scale, left, top;
};

/* Turns the lap to fill the picture, with the start straight square to it if that costs little. */
struct view view_fit(const struct road *road, double width, double height);

/* A point's place in the picture, in which y runs down. */
struct pose view_point(const struct view *view, struct pose point);

#endif
