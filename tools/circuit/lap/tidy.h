/* Takes out of a trace what was never road: the scribble of a logger that stands still, wild fixes
 * and steps backwards. A line that was drawn with care is left as it is. */
#ifndef TIDY_H
#define TIDY_H

#include "survey/path.h"

struct strays {
    int count;
    struct point first;
};

/* Adds to the strays the wild fixes that it drops. */
void tidy(struct path *path, struct strays *strays);

#endif
