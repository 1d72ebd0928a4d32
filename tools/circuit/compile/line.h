/* A smooth racing line for a road, and the sections' nearest to it. */
#ifndef LINE_H
#define LINE_H

#include "road.h"

void find_racing_line(struct road *road);
void fit_line(struct circuit *circuit, const struct road *road);

#endif
