/* The player's position in a race, and the gaps either side. */
#ifndef GAPS_H
#define GAPS_H

/* Keeps race_position, and the drivers and gaps ahead and behind. */
void time_gaps(void);

#endif
