/* A search for the best flying lap that the player's car has in it, on the circuit in hand. It
 * works the stick, with automatic gears and no steering aid. */
#ifndef SEARCH_H
#define SEARCH_H

#include <stdbool.h>

struct search {
    int seed;
    int more_at_rear; /* than `wing` */
    int wing, gearing, weather;
    bool may_cut; /* the whole car may leave the road */
    int passes;   /* over the lap: each takes up to a tenth of a second */
};

struct best_lap {
    double seconds; /* INFINITY if no car got round */
    double top_gear_share;
    int ticks_off_road;
};

struct best_lap search_lap(struct search search);

#endif
