/* A circuit's map: the plan, with its start line, corner names and racing line, over its heights.
 */
#ifndef SVG_H
#define SVG_H

#include "compile/compile.h"

#include <stdio.h>

void write_svg(FILE *out, const struct plan *plan, const struct compiled *compiled);

#endif
