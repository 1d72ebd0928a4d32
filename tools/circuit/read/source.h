/* The .circuit format, which docs/circuits.md describes. */
#ifndef SOURCE_H
#define SOURCE_H

#include "plan.h"

/* Reads a circuit, checks it and closes it. */
bool source_read(const char *text, struct plan *plan, struct problem *problem);

/* The text of a circuit file, for the caller to free. */
char *source_text(const struct plan *plan);

#endif
