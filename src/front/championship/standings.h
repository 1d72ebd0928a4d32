/* A season's tables. */
#ifndef STANDINGS_H
#define STANDINGS_H

#include <stdint.h>

/* "1st" and so on, for a finish, in four columns. */
void print_place(uint8_t finish);

void show_round(void);
/* Returns 1 for RETURN and 0 for ESCAPE. */
uint8_t show_standings(void);

#endif
