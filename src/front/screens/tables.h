/* Tables of the twenty drivers, and the two that every race has. */
#ifndef TABLES_H
#define TABLES_H

#include <stddef.h>
#include <stdint.h>

struct table {
    const char *heading;
    const char *heads;                     /* of the figures' columns */
    void (*print_figures)(uint8_t driver); /* in 20 columns */
    void (*print_note)(void);
};

/* Saves what has changed while the player reads. Returns 1 for RETURN and 0 for ESCAPE. */
uint8_t show_table(const struct table *table, const uint8_t *drivers);

void print_fastest(uint8_t driver, uint16_t lap);

uint8_t show_grid(const uint8_t *order); /* with best_lap, unless that is all zeros */
void show_race(const uint8_t *points);   /* which may be NULL */

#endif
