/* Starting an outing on the circuit in hand. */
#ifndef DRIVE_H
#define DRIVE_H

#include <stdint.h>

/* The outing's class, laps, minutes, weather, set-up, aids, player and grid are already set. Never
 * returns. */
void drive(uint8_t mode);

/* All of that but the launch. */
void prepare_outing(uint8_t mode);

#endif
