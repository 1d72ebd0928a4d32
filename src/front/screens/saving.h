/* When the game loads and saves, and what it says if it cannot. */
#ifndef SAVING_H
#define SAVING_H

#include <stdint.h>

/* Waits until the disc's circuits are read, and loads the save if the game has just booted. */
void open_disc(void);

/* Saves if anything has changed. The first failure of a kind gets a page of its own, and later ones
 * a note. Returns whether the page that was showing has gone. */
uint8_t autosave(void);
/* Tries whether or not anything has changed, and always explains a failure. */
void save_now(void);
/* Warns on the note row if the last save failed. */
void note_unsaved(void);

/* As menu_wait, but saves whenever that is idle, and draws the page again if it has gone. */
uint8_t choose(void (*draw_page)(void));

#endif
