/* Vistas: the bank edition's skylines, which are taller than a look's own and have clouds.
 *
 * A packed one is its sky's colours, and then its columns from the right. A column is two bytes
 * with a bit for each row from the top, set if the row differs from the one above, and those rows'
 * bytes.
 */
#ifndef VISTAS_H
#define VISTAS_H

#include "looks.h"

/* Prints a packed vista for each look, for ca65. It comes from FOLDER/NAME.art or, if there is no
 * such file, from the look's own skyline. */
void print_vistas(const char *folder, const struct look_text *looks, int count);

#endif
