/* Stores once what the engines have in common. The core's file is loaded first, and then one
 * engine's, which writes whatever differs. Neither touches the circuit. */
#ifndef ENGINES_H
#define ENGINES_H

#include "stream.h"

/* Each packs a file, and returns where to load it, or -1 if it is too long to unpack in place. An
 * image starts at ENGINE_START. */

/* Leaves in `loaded` what the core puts in memory. */
int pack_core(const struct file images[], int count, struct memory *loaded, struct file *file);
int pack_engine(const struct file *image, const struct memory *core, struct file *file);

#endif
