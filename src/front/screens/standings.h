/* A season's tables. */
#ifndef STANDINGS_H
#define STANDINGS_H

#include <stdint.h>

void show_round(void);
/* Returns 1 for RETURN and 0 for ESCAPE. */
uint8_t show_standings(void);

#endif
