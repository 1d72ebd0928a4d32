/* Records the player's controls for the replay. Only the bank edition has anywhere to put them. */
#ifndef RECORDER_H
#define RECORDER_H

/* Once, while `outing` is still as the front end left it. */
void recorder_start(void);

/* Before each tick, when input.h has been filled in. */
void recorder_tick(void);

void recorder_stop(void);

#endif
