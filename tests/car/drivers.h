/* Scripted drivers who use only the keys, and press them 200 ms after seeing the need. Each takes
 * the number of the tick, from 0, and returns input_keys for it. */
#ifndef DRIVERS_H
#define DRIVERS_H

#include <stdint.h>

/* Reacts to where the car points. */
uint8_t newcomer(long tick);

/* Also allows for how fast it is turning. */
uint8_t practised_driver(long tick);

#endif
