/* Grids, results, standings and records. */
#ifndef TABLES_H
#define TABLES_H

#include <stdint.h>

const char *driver_name(uint8_t driver);
void show_records(void);
/* These save what has changed while the player reads. Two return 1 for RETURN and 0 for ESCAPE. */
uint8_t show_grid(const uint8_t *order); /* with best_lap, unless that is all zeros */
uint8_t show_standings(void);
void show_race(const uint8_t *points); /* which may be NULL */
void show_round(void);

#endif
