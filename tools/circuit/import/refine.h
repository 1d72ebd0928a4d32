/* Moves the straights and bends to lie on the curve. */
#ifndef REFINE_H
#define REFINE_H

#include "curve.h"
#include "read/plan.h"

void refine_pieces(struct plan *plan, struct pose *start, const struct curve *curve);

#endif
