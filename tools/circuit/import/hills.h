/* Gives the straights and bends their heights. */
#ifndef HILLS_H
#define HILLS_H

#include "curve.h"
#include "read/plan.h"

/* Returns the greatest error left, in metres. */
double add_heights(struct plan *plan, const struct curve *curve, int most_pieces);

#endif
