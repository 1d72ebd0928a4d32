/* The keyboard's wiring. It has no diodes but on SHIFT and CTRL, so three keys that are held at the
 * corners of a rectangle press the fourth. */
#ifndef MATRIX_H
#define MATRIX_H

#include <stdint.h>

/* Finds four of the keys that are such a rectangle, and returns 0 if there are none. */
uint8_t find_rectangle(const uint8_t *keys, uint8_t count, uint8_t *corners);

#endif
