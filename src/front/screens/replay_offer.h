/* The replay, as the race's result page offers it in the bank edition. */
#ifndef REPLAY_OFFER_H
#define REPLAY_OFFER_H

/* Waits for a key. It returns only if the replay is not wanted. */
void offer_replay(void);

/* Never returns. */
void watch_replay(void);

#endif
