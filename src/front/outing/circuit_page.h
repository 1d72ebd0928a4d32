/* What the pages before an outing share: the circuit in hand, its times, and the set-up for it. */
#ifndef CIRCUIT_PAGE_H
#define CIRCUIT_PAGE_H

#include "front/ui/menu.h"
#include "front/ui/screen.h"
#include "outing.h"

#define PANEL_COLUMN 21
#define TO_BEAT_ROW  12

/* The last three items of each such menu, which ends just above the note row. */
// clang-format off
#define SET_UP_ITEMS \
    {"Front wing", &outing.front_wing, 0, MAX_WING, NULL}, \
    {"Rear wing", &outing.rear_wing, 0, MAX_WING, NULL}, \
    {"Gearing", &outing.gearing, 0, MAX_GEARING, show_gearing}
#define SET_UP_MENU(items) {items, COUNT(items), NOTE_ROW - COUNT(items), 0, COUNT(items) - 3}
// clang-format on
void show_gearing(uint8_t gearing);

/* Draws the menu, the map, the times and the main keys. outing.weather and the set-up are already
 * in hand. */
void show_circuit(struct menu *menu);

/* What the set-up gives, beside its items. */
void show_trade(void);

/* Its name in its colour, in seven columns. */
void print_medal(uint8_t medal);

#endif
