/* From a closed plan to the engine's tables. compile.c calls the other stages in order. */
#ifndef COMPILE_H
#define COMPILE_H

#include "signs.h"

struct compiled {
    struct circuit circuit;
    struct road road; /* as the engine will see it */
    struct corners corners;
    double lap_seconds;
};

bool compile(const struct plan *plan, struct compiled *compiled, struct problem *problem);

#endif
