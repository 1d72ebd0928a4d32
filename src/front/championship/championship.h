/* The pages before and after a season. */
#ifndef CHAMPIONSHIP_H
#define CHAMPIONSHIP_H

#include <stdint.h>

/* Starts a season, or offers the one under way. Returns 0 if the player goes back. */
uint8_t open_championship(void);
/* Offers a player who has won the next class. Returns whether they have started that season. */
uint8_t show_champion(void);

#endif
