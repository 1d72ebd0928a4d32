/* What the driver hears, and the dashboard. Nothing here changes the simulation. */
#ifndef COCKPIT_H
#define COCKPIT_H

#include <stdint.h>

/* Once, after the mode has started: this, and then one of the three that lay out the left panel. */
void cockpit_start(void);
void show_practice_panel(void);
void show_qualifying_panel(void);
void show_race_panel(void);

/* After each tick. */
void sound_update(void);

/* Silences every channel, until the next sound_update(). */
void sound_stop(void);

/* Once for each picture: redraws some of what has changed. */
void dashboard_update(void);
extern uint8_t dashboard_turns; /* counts those */

/* A banner that shows before any other, or BANNER_NONE. */
extern uint8_t prompt;

/* The banner's part of dashboard_update, for when there are no pictures. A change takes it up to
 * three calls. */
void banner_update(void);

/* For the dashboard. */
uint8_t choose_banner(void);

#endif
