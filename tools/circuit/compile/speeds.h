/* The speed at each segment of the best lap, the sections' speeds, and their lap. */
#ifndef SPEEDS_H
#define SPEEDS_H

#include "road.h"

void find_best_speeds(const struct road *road, double *speeds);
void fit_speeds(struct circuit *circuit, const struct road *road);
double lap_seconds(const struct circuit *circuit, double *speeds);

#endif
