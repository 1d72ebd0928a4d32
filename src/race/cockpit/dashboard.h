/* The parts of the dashboard. Each looks at the race and redraws only what has changed. */
#ifndef DASHBOARD_H
#define DASHBOARD_H

#include <stdint.h>

/* These two draw the parts that later updates erase or never touch. Their code is ONCE. */
void dashboard_start(void);
void readouts_start(void);

/* Puts a notice on the cowl, until the next dashboard_update(). */
void dashboard_show_paused(void);

/* Looks at the numbers in turn. */
void readouts_update(void);

/* Looks at the two mirrors in turn. Returns non-zero if it had to redraw. */
uint8_t mirror_update(void);

#endif
