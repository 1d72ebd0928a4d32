/* An independent observer of an outing. It reads only where the cars are, and from that keeps its
 * own count of distance, laps, times and places to hold the engine's against. */
#ifndef REFEREE_H
#define REFEREE_H

#include <stdbool.h>

#include "simulation.h"

struct referee {
    long run_on_ticks;     /* of `ticks`, after the outing ended */
    long ticks;            /* since the green light */
    long distance[CARS];   /* progress steps past the start line: negative on the grid */
    long place[CARS];      /* progress steps round the lap */
    int speed[CARS];       /* progress steps in the last tick: negative in reverse */
    int line[CARS];        /* beyond 0-255 for the player on the grass */
    int crossings[CARS];   /* the most lines ever behind the car */
    double crossed[CARS];  /* fields from the green light to the end of its last lap */
    double best_lap[CARS]; /* in fields, or 0 */
    bool finished[CARS];
    bool visible[CARS];
    bool flag_is_out;
    int ticks_crawling[CARS];

    int overtakes;     /* changes of place, counted by the car that gains */
    int touches;       /* ticks in which the player touched a car */
    int longest_crawl; /* ticks that any rival has spent at walking pace on end */
    char fault[160];   /* the first thing seen to be wrong, or empty */
};

/* Starts the outing. */
void referee_start(struct referee *referee);

/* Runs a tick, and checks the state that it leaves. */
void referee_tick(struct referee *referee);

/* Finishes the outing, and checks the results. */
void referee_finish(struct referee *referee);

#endif
