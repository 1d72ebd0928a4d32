/* What the driver hears, and the dashboard. Nothing here changes the simulation. */
#ifndef COCKPIT_H
#define COCKPIT_H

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

/* Puts a notice on the cowl, until the next dashboard_update(). */
void dashboard_show_paused(void);

#endif
