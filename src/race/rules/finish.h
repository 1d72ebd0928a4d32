/* The end of a race: its last lap, and what follows when the player has gone. */
#ifndef FINISH_H
#define FINISH_H

#include <stdint.h>

/* Each tick: posts LAST LAP once in each lap that the leader should finish before the player ends.
 */
void warn_of_last_lap(void);

/* Once outing.end is set: returns non-zero while the rivals should be driven on to the flag, which
 * is if the leader had begun the last lap. It puts the player's car out of their way. */
uint8_t rivals_run_on(void);

/* Last: notes how far round its lap each car is, and when, for any that did not reach the flag. */
void note_progress(void);

#endif
