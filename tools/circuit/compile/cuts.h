/* Where the lap is divided into sections. */
#ifndef CUTS_H
#define CUTS_H

#include "road.h"

/* The segments of the planned road at which sections start; one more entry has the lap's end. */
struct cuts {
    int count;
    int at[MAX_SECTIONS + 1];
};

/* False if the lap needs more sections than there are. */
bool choose_cuts(struct cuts *cuts, const struct road *planned, const bool *ends_piece);

#endif
