/* A season's rounds. */
#ifndef ROUNDS_H
#define ROUNDS_H

#include <stdint.h>

/* Returns 1 after the final standings, or 0 if the player goes back. */
uint8_t play_rounds(void);
void take_season_outing(void);

#endif
