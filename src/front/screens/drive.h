/* What the screens before an outing share. All work on the circuit in hand. */
#ifndef DRIVE_H
#define DRIVE_H

#include "front/storage/kept.h"
#include "front/ui/menu.h"

#define SET_UP_ROW 16
// clang-format off
#define WING_ITEMS {"Front wing", NULL, 0, MAX_WING, NULL}, {"Rear wing", NULL, 0, MAX_WING, NULL}
// clang-format on

/* Draws the circuit and the main keys, and points the menu's last two items at its wings. The first
 * time after practice or qualifying, it also shows the player's best lap. */
void show_circuit(struct menu *menu);
/* Starts a labelled entry in the panel beside the map. */
void panel(uint8_t row, const char *label);
/* The outing's class, laps, minutes, player and grid are already set. Never returns. */
void drive(uint8_t mode);
/* Notes the player's best lap of the outing, and sets broke_record. */
void take_best_lap(const struct name *player);
extern uint8_t broke_record;

#endif
