/* What the player is told about the disc. */
#ifndef NOTICES_H
#define NOTICES_H

#include <stdint.h>

/* A page of text. Returns 1 for RETURN and 0 for ESCAPE. */
uint8_t ask(const char *heading, const char *text, const char *choices);
void tell(const char *heading, const char *text);

/* Waits until the disc's circuits are read, and loads the save if the game has just booted. */
void open_disc(void);

/* Loads an overlay, asking for the disc if need be. Returns 0 if the player gives up. */
uint8_t need_overlay(uint8_t overlay);

/* Saves if anything has changed. The first failure of a kind gets a page of its own, and later ones
 * a note. Returns whether the page that was showing has gone. */
uint8_t autosave(void);
/* Tries whether or not anything has changed, and always explains a failure. */
void save_now(void);
/* Warns on the note row if the last save failed. */
void note_unsaved(void);

/* Says why the engine did not run. Returns whether to try again. */
uint8_t report_fault(void);

#endif
