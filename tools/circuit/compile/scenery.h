/* What stands beside the road. */
#ifndef SCENERY_H
#define SCENERY_H

#include "road.h"

void place_scenery(struct circuit *circuit, const struct road *road, const double *speeds);

#endif
