/* The parts of the dashboard. Each looks at the race and redraws only what has changed. */
#ifndef DASHBOARD_H
#define DASHBOARD_H

#include <stdint.h>

/* Draws every number for the first time. Its code is ONCE. */
void readouts_start(void);

/* Looks at the numbers in turn. */
void readouts_update(void);

/* Looks at the two mirrors in turn. Returns non-zero if it had to redraw. */
uint8_t mirror_update(void);

#endif
