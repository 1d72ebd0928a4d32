/* The player's chequered flag. */
#ifndef FLAG_H
#define FLAG_H

void show_flag(void);

/* Each tick: ends the outing three seconds after that. */
void wave_flag(void);

#endif
