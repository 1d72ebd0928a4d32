/* A driver's colours in a list. */
#ifndef LIVERY_H
#define LIVERY_H

#include <stdint.h>

/* A patch of the car's body paint, in two columns. */
void print_livery(uint8_t driver);

#endif
