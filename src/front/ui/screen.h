/* Text and pictures, written straight into the MODE 7 screen. */
#ifndef SCREEN_H
#define SCREEN_H

#include <stdint.h>

#define COLUMNS  40
#define NOTE_ROW 23
#define HINT_ROW 24

/* Teletext controls. Each takes up a column. */
#define RED          "\x81"
#define GREEN        "\x82"
#define YELLOW       "\x83"
#define BLUE         "\x84"
#define MAGENTA      "\x85"
#define CYAN         "\x86"
#define WHITE        "\x87"
#define FLASH        "\x88"
#define STEADY       "\x89"
#define TALL         "\x8D"
#define RED_DOTS     "\x91"
#define GREEN_DOTS   "\x92"
#define YELLOW_DOTS  "\x93"
#define MAGENTA_DOTS "\x95"
#define CYAN_DOTS    "\x96"
#define WHITE_DOTS   "\x97"
#define ON_BLACK     "\x9C"
#define BACKGROUND   "\x9D"

/* Teletext shows these characters as arrows. */
#define LEFT_ARROW  "["
#define RIGHT_ARROW "]"

void screen_start(void);

/* Clears the screen, forgets any keys pressed so far, and shows a heading, unless it is NULL. */
void page(const char *heading);
extern uint8_t pages_shown; /* counts them, and wraps */
void hint(const char *text);

void at(uint8_t column, uint8_t row);
/* Clears columns from there, and stays. */
void clear(uint8_t columns);
/* Clears a row and goes to its start. */
void line(uint8_t row);
void print_line(uint8_t row, const char *text);
/* Copies a row to the one below, as double-height text needs. */
void repeat_row(uint8_t row);

void put(char character);
/* A newline goes to the next row, below where at() or line() began. */
void print(const char *text);
/* Set to the right in at least `width` columns. */
void print_padded(uint16_t number, uint8_t width);
void print_number(uint16_t number);
/* A time in 0.02 s, set to the right in at least `width` columns, after `sign` if that is not 0. */
void print_time(uint32_t time, uint8_t width, char sign);
/* Seven columns; dashes for NO_LAP_TIME. */
void print_lap(uint16_t time);

/* Copies rows of cells to where at() points. */
void draw(const uint8_t *cells, uint8_t columns, uint8_t rows);

/* From assets/front: the columns, the rows, then the cells. */
extern const uint8_t title_art[], trophy_art[], car_art[];
void draw_art(const uint8_t *art);

#endif
