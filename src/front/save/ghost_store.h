/* The part of a save that writes a new ghost. */
#ifndef GHOST_STORE_H
#define GHOST_STORE_H

#include <stdint.h>

/* With the slots read, writes ghost_unsaved if there is one, and returns whether that has used the
 * slots' buffer. */
uint8_t ghost_store(void);
/* Gives it the save's disc error. */
void ghost_settle(uint8_t error);

#endif
