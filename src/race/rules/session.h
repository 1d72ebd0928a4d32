/* Qualifying's time limit and its sheet of best laps. */
#ifndef SESSION_H
#define SESSION_H

/* Once, after laps_start. */
void session_start(void);

/* Times the laps that have just ended, and ranks the player. */
void time_qualifying_laps(void);

/* Runs the time down, and shows the flag. */
void count_down(void);

#endif
