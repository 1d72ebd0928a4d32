/* Tables of the twenty drivers, and the two that every race has. */
#ifndef TABLES_H
#define TABLES_H

#include <stdint.h>

const char *driver_name(uint8_t driver);

/* Saves what has changed while the player reads. Returns 1 for RETURN and 0 for ESCAPE. */
uint8_t show_table(const uint8_t *drivers, const char *heading, const char *heads,
                   void (*print_figures)(uint8_t driver), void (*print_note)(void));
void print_fastest(uint8_t driver, uint16_t lap);

uint8_t show_grid(const uint8_t *order); /* with best_lap, unless that is all zeros */
void show_race(const uint8_t *points);   /* which may be NULL */

#endif
