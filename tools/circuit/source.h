/* The .circuit format, which docs/circuits.md describes. */
#ifndef SOURCE_H
#define SOURCE_H

#include "plan.h"

#include <stdio.h>

/* Reads a circuit, checks it and closes it. */
bool source_read(const char *text, struct plan *plan, struct problem *problem);

void source_write(FILE *out, const struct plan *plan);

#endif
