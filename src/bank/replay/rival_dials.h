/* What the dashboard and the sound are given for a rival. */
#ifndef RIVAL_DIALS_H
#define RIVAL_DIALS_H

/* While the race is set aside: makes the car that is followed the player's. */
void show_rivals_dials(void);

#endif
