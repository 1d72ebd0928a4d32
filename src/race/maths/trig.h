/* Sines and cosines of headings. tools/tables/sine.c writes the table. */
#ifndef TRIG_H
#define TRIG_H

#include <stdint.h>

#define FULL_TURN      256
#define QUARTER_TURN   64
#define SINE_AMPLITUDE 127

extern const int8_t sine[FULL_TURN + QUARTER_TURN];
#define cosine (sine + QUARTER_TURN)

#endif
