/* Several laps of one road know it better than any one does. */
#ifndef AVERAGE_H
#define AVERAGE_H

#include "survey/path.h"

/* The guide's points, each moved across the road and up or down to the middle of the laps, of which
 * there are at most MOST_COMPARED. The caller frees the result. */
struct path average_laps(const struct path *guide, const struct path *laps, int count);

#endif
