/* Where the start line goes, so that the grid behind it is on a straight. */
#ifndef GRID_H
#define GRID_H

#include "curve.h"

#include <stdio.h>

/* Whether the grid behind the curve's start will do. */
bool is_grid_straight(const struct curve *curve);

/* Keeps the curve's start if that will do, or else moves it and says so. */
void place_grid(struct curve *curve, bool has_start, FILE *notes);

#endif
