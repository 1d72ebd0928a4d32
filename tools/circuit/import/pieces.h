/* A first guess at the straights and bends. */
#ifndef PIECES_H
#define PIECES_H

#include "curve.h"
#include "read/plan.h"

/* Returns the pose that they start from. */
struct pose find_pieces(struct plan *plan, const struct curve *curve, int most_pieces);

#endif
