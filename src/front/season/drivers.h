/* Who is in each car. */
#ifndef DRIVERS_H
#define DRIVERS_H

#include "outing.h"

/* Turns a player's number into a driver's, or back. */
#define PLAYER_CAR(player) ((uint8_t)(CARS - 1 - (player)))

/* Puts the drivers in order of their numbers. */
void order_by_number(uint8_t *order);

/* Outside a season there is one player. */
uint8_t driver_is_player(uint8_t driver);

/* Each lasts until the next call. */
const char *driver_name(uint8_t driver);
/* What the dashboard calls them: TAG_LETTERS capitals, digits or spaces. */
const char *driver_tag(uint8_t driver);
const char *name_tag(const char *name);

#endif
