/* The pages after an outing that is no part of a season. */
#ifndef QUICK_RESULTS_H
#define QUICK_RESULTS_H

#include <stdint.h>

/* Asks whose the new record is. It is already in the logbook, under the last name. */
void sign_record(void);

/* The result, or the grid. Returns whether the player goes on from that to the race. */
uint8_t show_quick_results(void);

#endif
