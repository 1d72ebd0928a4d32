/* Scripted drivers who use only the keys, and press them 200 ms after seeing the need. Each takes
 * the number of the tick, from 0, and returns input_keys for it. */
#ifndef DRIVERS_H
#define DRIVERS_H

#include <stdint.h>

/* Reacts to where the car points. */
uint8_t newcomer(long tick);

/* Also allows for how fast it is turning. */
uint8_t practised_driver(long tick);

/* These steer as the practised driver does. One keeps the throttle down, and the other lifts off
 * where that driver would brake. */
uint8_t never_brakes(long tick);
uint8_t only_lifts(long tick);

/* The practised driver, but on the throttle whenever a car is just ahead. */
uint8_t rammer(long tick);

#endif
