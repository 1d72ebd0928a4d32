/* Finds where a table's rows of points start, and which of its columns to read. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "values.h"

bool find_layout(const char *text, struct layout *layout, struct problem *problem);

#endif
