/* The sections' lengths and headings. */
#ifndef SHAPE_H
#define SHAPE_H

#include "cuts.h"

void fit_shape(struct circuit *circuit, const struct cuts *cuts, const struct road *planned);

#endif
