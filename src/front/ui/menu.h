/* A list of actions and values, worked by the same keys on every screen. */
#ifndef MENU_H
#define MENU_H

#include <stddef.h>
#include <stdint.h>

struct item {
    const char *label;
    uint8_t *value; /* NULL for an action */
    uint8_t least;
    uint8_t most;                /* equal to least if the value is only shown */
    void (*show)(uint8_t value); /* NULL for a plain number */
};

struct menu {
    struct item *items;
    uint8_t count;
    uint8_t top_row;
    uint8_t chosen;
    uint8_t first_narrow; /* from this item on, the rows are left alone from SIDE_COLUMN */
};

// clang-format off
#define ACTION(label)        {label, NULL, 0, 0, NULL}
#define COUNT(items)         (sizeof items / sizeof *items)
#define MENU(items, top_row) {items, COUNT(items), top_row, 0, COUNT(items)}
// clang-format on

#define SIDE_COLUMN 23

#define MENU_BACK 0xFF
#define MENU_IDLE 0xFE

void menu_draw(struct menu *new_menu);
void menu_hint(void);

/* Waits on the menu last drawn. Returns the item that was picked or whose value changed,
 * MENU_BACK, or MENU_IDLE for each three seconds without a key. */
uint8_t menu_wait(void);
/* The same for one press, where the caller does the waiting. MENU_IDLE if it chose nothing. */
uint8_t menu_take(uint8_t press);

void show_class(uint8_t rival_class);
void show_weather(uint8_t weather);
void show_minutes(uint8_t minutes);

#endif
