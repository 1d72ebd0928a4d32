/* Values between the two ends of a section, by the rule in circuit.h. In asm/maths/interpolate.s.
 * Each takes its two bytes as one word, which cc65 passes in registers. */
#ifndef INTERPOLATE_H
#define INTERPOLATE_H

#include "arithmetic.h"

/* Takes BYTE_PAIR(k, n), with k below n: interpolate() then gives values k / n of the way. */
void set_fraction(uint16_t part_and_whole);

/* Takes BYTE_PAIR(first, next), which may wrap round and differ by -127 to 127. */
uint8_t interpolate(uint16_t first_and_next);

#endif
