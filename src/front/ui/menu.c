#include "menu.h"

#include "front/storage/kept.h"
#include "keyboard.h"
#include "screen.h"
#include "target.h"

#define VALUE_COLUMN 16
#define IDLE_FIELDS  150

BEGIN_ZERO_PAGE
static struct menu *menu;
static const struct item *item;
END_ZERO_PAGE

static void draw_item(uint8_t index)
{
    uint8_t row = menu->top_row + index;
    uint8_t chosen = index == menu->chosen;
    uint8_t arrows;

    item = &menu->items[index];
    arrows = chosen && item->least != item->most;
    at(0, row);
    if (index < menu->first_narrow) {
        clear(COLUMNS);
    } else {
        clear(SIDE_COLUMN);
        at(SIDE_COLUMN - 1, row);
        print(ON_BLACK);
        at(0, row);
    }
    print(chosen ? YELLOW BACKGROUND BLUE : "  " WHITE);
    print(item->label);
    if (!item->value)
        return;
    at(VALUE_COLUMN, row);
    print(arrows ? LEFT_ARROW " " : chosen ? "  " : " " CYAN);
    if (item->show)
        item->show(*item->value);
    else
        print_number(*item->value);
    if (arrows)
        print(" " RIGHT_ARROW);
}

void menu_hint(void)
{
    hint("Arrows" WHITE "move" CYAN "RETURN" WHITE "pick" CYAN "ESCAPE" WHITE "back");
}

void menu_draw(struct menu *new_menu)
{
    uint8_t i;

    menu = new_menu;
    for (i = 0; i < menu->count; ++i)
        draw_item(i);
    menu_hint();
}

/* One step up or down, round from one end to the other. */
static uint8_t step(uint8_t value, uint8_t least, uint8_t most, uint8_t down)
{
    if (down)
        return value == least ? most : value - 1;
    return value >= most ? least : value + 1;
}

uint8_t menu_take(uint8_t press)
{
    uint8_t before = menu->chosen;

    item = &menu->items[before];
    if (press == ' ')
        press = PRESS_RETURN;
    if (press == PRESS_ESCAPE)
        return MENU_BACK;
    if (press == PRESS_UP || press == PRESS_DOWN) {
        menu->chosen = step(before, 0, menu->count - 1, press == PRESS_UP);
        draw_item(before);
        draw_item(menu->chosen);
    } else if (item->least == item->most) {
        if (press == PRESS_RETURN)
            return before;
    } else if (press == PRESS_RETURN || press == PRESS_LEFT || press == PRESS_RIGHT) {
        *item->value = step(*item->value, item->least, item->most, press == PRESS_LEFT);
        draw_item(before);
        return before;
    }
    return MENU_IDLE;
}

uint8_t menu_wait(void)
{
    for (;;) {
        uint8_t choice = poll_press();

        if (!choice && idle_fields % IDLE_FIELDS == 0)
            return MENU_IDLE;
        if ((choice = menu_take(choice)) != MENU_IDLE)
            return choice;
    }
}

void show_class(uint8_t rival_class)
{
    static const char *const names[] = {"Novice", "Amateur", "Professional", "Ace"};

    print(names[rival_class]);
}

void show_weather(uint8_t weather)
{
    print(weather == WEATHER_WET ? "Rain" : "Dry");
}

void show_minutes(uint8_t minutes)
{
    if (minutes) {
        print_number(minutes);
        print(" min");
    } else {
        print("None");
    }
}
