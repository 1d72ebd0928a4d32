/* The driving keys' names and uses. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "outing.h"

extern const char *const key_uses[DRIVING_KEYS];

void print_key(uint8_t key);
/* Lists the controls that the player's settings call for. */
void show_controls(void);

#endif
