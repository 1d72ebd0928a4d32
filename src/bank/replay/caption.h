/* The caption, which takes the place of the cowl and the mirrors: always from outside the car, and
 * in the cockpit while there is something to say. */
#ifndef CAPTION_H
#define CAPTION_H

#include "target.h"

/* Something that it shows has changed. */
void caption_refresh(void);

/* In place of dashboard_update, while the race is set aside. */
void caption_and_dashboard_update(void);

/* In asm/bank/replay/cowl.s. */
void cover_cowl(void); /* keeps a copy, and paints it red */
void uncover_cowl(void);

/* The font's characters, from the cell in caption_cell, which moves on. */
void caption_print(const char *text);
void caption_put(char letter);
extern uint8_t caption_cell;
IN_ZERO_PAGE("caption_cell")

/* Gives one of the dashboard's numbers its turn. */
void update_readout(void);

#endif
