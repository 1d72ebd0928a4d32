/* The game's own tunes. */
#ifndef TUNES_H
#define TUNES_H

void play_title_tune(void);
void play_fanfare(void);

#endif
