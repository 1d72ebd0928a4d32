/* Which of a trace's heights to believe. */
#ifndef HEIGHTS_H
#define HEIGHTS_H

#include "survey/path.h"

/* Makes NAN of each height that stands for "unknown", such as -32768 or a 0 among real ones.
 * Returns how many that was. The path has yet to be multiplied by `scale`. */
int forget_unknown_heights(struct path *path, bool above_sea_level, double scale);

/* Likewise for each height that is a cliff away from most of those round it. */
int forget_spikes(struct path *path);

/* Gives a lap's unknown heights an even slope between the known ones. False if none is known. */
bool fill_heights(struct path *lap);

#endif
