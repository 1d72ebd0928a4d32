/* The words that follow "circuit import". */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "import/import.h"

/* The first word is the command. Returns the path of the file, or NULL. */
const char *read_options(int count, char **words, struct import_options *options,
                         struct problem *problem);

#endif
