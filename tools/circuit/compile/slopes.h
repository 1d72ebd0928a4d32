/* The sections' slopes. */
#ifndef SLOPES_H
#define SLOPES_H

#include "cuts.h"

void fit_slopes(struct circuit *circuit, const struct cuts *cuts, const struct road *planned);

#endif
