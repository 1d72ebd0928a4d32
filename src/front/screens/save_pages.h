/* Loading and saving, with the questions that they can raise. */
#ifndef SAVE_PAGES_H
#define SAVE_PAGES_H

#include <stdint.h>

/* At boot. */
void load_save(void);

/* Returns a disc error. If the save is full it asks before anything is dropped, or else gives up.
 */
uint8_t store_save(uint8_t may_ask);

#endif
