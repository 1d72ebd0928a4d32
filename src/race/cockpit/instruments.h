/* Drawing on the dashboard, in asm/cockpit/instruments.s. The ART_ names of pictures come from
 * assets/art/pictures.art, through dashboard_art.h. */
#ifndef INSTRUMENTS_H
#define INSTRUMENTS_H

#include "target.h"

/* The dashboard is 40 by 6 character cells, each 4 pixels by 8 lines. */
#define CELL(column, row) ((row)*40 + (column))

#define INK_RED    0x0F
#define INK_WHITE  0xF0
#define INK_YELLOW 0xFF

/* Where the next picture or number starts. Drawing moves it on to the right. */
extern uint8_t pen_cell;
IN_ZERO_PAGE("pen_cell")

/* Pictures one and two rows high, in their own colours. */
void draw_picture(uint8_t picture);
void draw_tall_picture(uint8_t picture);

/* The formats of numbers. A value that does not fit comes out as dashes. The separators are not
 * drawn, only left room for. */
#define AS_LAP_TIME   0 /* m:ss.hh, from 0.02 s */
#define AS_GAP        5 /* ss.hh, from 0.02 s */
#define AS_MINUTES    9 /* mm:ss, from seconds */
#define AS_TWO_DIGITS 13
#define AS_THREE_TALL 15
#define AS_TWO_TALL   16

extern uint16_t pen_number;
IN_ZERO_PAGE("pen_number")
extern uint8_t pen_ink;
IN_ZERO_PAGE("pen_ink")

/* Each place for a digit has a slot, 0-33, which remembers what is there. */
extern uint8_t pen_slot;

/* Draws the digits of pen_number that differ from those in the slots from pen_slot on. */
void draw_number(uint8_t format);

/* These two invert their pixels, so the same call draws and erases. */
void toggle_needle(uint8_t angle);        /* 0 points left, 64 up and 128 right */
void toggle_steering_mark(uint8_t place); /* 0 to 2 * MARK_TRAVEL, from the left */
#define MARK_TRAVEL 24

/* Moves the flecks on the front tyres, or moves them back. */
void toggle_treads(void);

#endif
