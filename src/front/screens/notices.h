/* What the player is told about the disc. */
#ifndef NOTICES_H
#define NOTICES_H

#include <stdint.h>

/* A page of text. Returns 1 for RETURN and 0 for ESCAPE. */
uint8_t ask(const char *heading, const char *text, const char *choices);
void tell(const char *heading, const char *text);

/* A page that puts a disc error into words. More can be printed on it, before wait_for_yes. */
void explain(const char *heading, const char *file, uint8_t error);
/* The same for a file that would not load. Returns whether to try again. */
uint8_t cannot_load(const char *file, uint8_t error);

/* Loads an overlay, asking for the disc if need be. Returns 0 if the player gives up. */
uint8_t need_overlay(uint8_t overlay);
/* The one that must be back after a save. Resident code clears this when it has done with it. */
extern uint8_t overlay_in_use;
/* As need_overlay, where there is no going on without it. */
void insist_on_overlay(uint8_t overlay);

/* Says why the engine did not run. Returns whether to try again. */
uint8_t report_fault(void);

#endif
