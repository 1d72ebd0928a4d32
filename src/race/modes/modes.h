/* The simulation of each kind of outing. NAME_start, whose code is ONCE, lines up the cars that
 * `outing` describes. NAME_tick runs 0.04 s from the controls in input.h, and sets outing.end at
 * the end. */
#ifndef MODES_H
#define MODES_H

#include <stdint.h>

void practice_start(void);
void practice_tick(void);
void practice_finish(void); /* hands back the ghost, over the picture's memory */

void qualifying_start(void);
void qualifying_tick(void);

void race_start(void);
void race_tick(void);
/* After the end: a tick of the rivals alone, towards the flag. Returns 0 when none is needed. */
uint8_t race_run_on(void);
void race_finish(void); /* completes the results in `outing` */

/* A race with the autopilot driving. */
void demo_start(void);
void demo_tick(void);

/* Against another machine. link/exchange.h says when to tick. */
void link_start(void);
void link_tick(void);

#endif
