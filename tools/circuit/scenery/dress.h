/* Gives a compiled circuit its look, and stands things beside the road. */
#ifndef DRESS_H
#define DRESS_H

#include "compile/compile.h"

/* A corner that takes off this much speed, in m/s, has boards and a landmark. */
#define HARD_STOP 18

bool dress(const struct plan *plan, struct compiled *compiled, struct problem *problem);

#endif
