/* Makes believable hills of heights that came from a receiver or a coarse terrain model. */
#ifndef PROFILE_H
#define PROFILE_H

#include "curve.h"

/* Heights that may have been designed, and not measured, are left as they are if they are smooth.
 */
void smooth_heights(struct curve *curve, bool is_measured);

#endif
