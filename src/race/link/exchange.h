/* The reports that two engines exchange, and how they keep in step by them. Each machine drives
 * only its own car, and never waits for a report to do so. */
#ifndef EXCHANGE_H
#define EXCHANGE_H

#include "link/messages.h"

#define SILENT_TICKS 15 /* without a report, before the race stops */

extern struct report own;   /* after the last tick */
extern struct report heard; /* the latest, which guest.c carries forward to own.tick */

extern uint8_t link_hold;    /* enum hold */
extern uint8_t link_silence; /* ticks since a report came, up to SILENT_TICKS */

void exchange_start(void);

/* Takes in what has come. Returns non-zero if the race is to go on by a tick. */
uint8_t exchange_listen(void);

/* Sends `own`, whether or not it did. While time is short it sends only every other one, which
 * spares both machines. */
void exchange_report(uint8_t is_short_of_time);

#endif
