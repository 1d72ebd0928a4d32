/* Finds the art that a circuit names, or that suits it. */
#ifndef CHOOSE_H
#define CHOOSE_H

#include "art.h"
#include "compile/compile.h"

/* Each returns NULL, with the problem, if there is none of that name. */
const struct look_art *choose_look(const struct plan *plan, const struct compiled *compiled,
                                   struct problem *problem);
const struct shape_art *choose_shape(const char *name, int line, struct problem *problem);

#endif
