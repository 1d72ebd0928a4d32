/* The driving keys: their names, the list of them, and redefining them. */
#ifndef KEYS_H
#define KEYS_H

#include <stdint.h>

void define_keys(void);
void print_key(uint8_t key);
/* Lists the controls that the player's settings call for. */
void show_controls(void);

#endif
