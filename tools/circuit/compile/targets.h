/* A circuit's medal times and default set-ups, and the pace that its rivals are measured from. */
#ifndef TARGETS_H
#define TARGETS_H

#include "compile.h"

void find_targets(struct circuit_targets *targets, const struct compiled *compiled);

#endif
