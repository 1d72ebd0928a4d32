/* The replay's tape: a stream of bits through the banks of sideways RAM. An engine either writes it
 * or reads it, once, from the start. In asm/bank/driver/tape.s. */
#ifndef TAPE_H
#define TAPE_H

#include <stdint.h>

/* The keys that have changed are given in the first of these that will hold them. The others before
 * it are zeros. */
#define SHORT_KEY_BITS  2
#define MIDDLE_KEY_BITS 4
#define LONG_KEY_BITS   8
#define THROTTLE_CODE   3 /* in the short one */

/* Writes the lowest bit. Past the end of the tape it does nothing. */
void tape_write(uint8_t bits);
extern uint8_t tape_has_run_out;

/* Returns 0 or 1. */
uint8_t tape_read(void);

#endif
