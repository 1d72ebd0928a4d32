/* The front end's screens. Each returns when the player goes back; one that starts an outing does
 * not return, and main.c gives the results to its `resume` afterwards. */
#ifndef SCREENS_H
#define SCREENS_H

#include "kept.h"
#include "menu.h"

/* drive.c: what the screens before an outing share. All work on the circuit in hand. */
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

/* quick.c */
void quick_race(void);
void quick_race_resume(void);
void practice(void);
void practice_resume(void);

/* championship.c */
void championship(void);
void championship_resume(void);

/* tables.c */
const char *driver_name(uint8_t driver);
void show_records(void);
/* These save what has changed while the player reads. Two return 1 for RETURN and 0 for ESCAPE. */
uint8_t show_grid(const uint8_t *order); /* with best_lap, unless that is all zeros */
uint8_t show_standings(void);
void show_race(const uint8_t *points); /* which may be NULL */
void show_round(void);

/* name_entry.c. Edits a name on the page that is showing. Returns 0 for ESCAPE. */
uint8_t enter_name(struct name *name, uint8_t row);

/* options.c */
void options(void);

/* keys.c */
void define_keys(void);
void print_key(uint8_t key);
/* Lists the controls that the player's settings call for. */
void show_controls(void);

/* joystick.c */
void calibrate_joystick(void);

#endif
