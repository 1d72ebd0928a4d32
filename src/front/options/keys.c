#include <string.h>

#include "front/outing/controls.h"
#include "front/screens/saving.h"
#include "front/storage/state.h"
#include "front/ui/keyboard.h"
#include "front/ui/matrix.h"
#include "front/ui/menu.h"
#include "front/ui/os.h"
#include "front/ui/screen.h"
#include "keys.h"

#define KEY_COLUMNS 10
#define PROMPT_ROW  17
#define WARNING_ROW 19

static struct item items[DRIVING_KEYS + 1];
static struct menu menu = MENU(items, 4);

/* Waits for the key that picked the item to be let go, and then for another. The stick's buttons
 * give up, as ESCAPE does. */
static uint8_t read_key(void)
{
    uint8_t key;

    while (key_down() != NO_KEY)
        poll_press();
    do {
        if (poll_press() && pressed_on_stick)
            return ESCAPE_KEY;
    } while ((key = key_down()) == NO_KEY);
    kept.waiting = 0;
    return key;
}

static void draw_keys(void)
{
    uint8_t keys[DRIVING_KEYS + 1], corners[4];
    uint8_t i;

    menu_draw(&menu);
    for (i = 0; i < 3; ++i)
        line(WARNING_ROW + i);
    memcpy(keys, SETTINGS.keys, DRIVING_KEYS);
    keys[DRIVING_KEYS] = ESCAPE_KEY;
    if (!find_rectangle(keys, sizeof keys, corners))
        return;
    at(2, WARNING_ROW);
    print(RED "These keys ghost: on a real BBC,\n" RED "any three of them press the fourth.\n");
    for (i = 0; i < sizeof corners; ++i) {
        print(YELLOW);
        print_key(corners[i]);
    }
}

static void draw_page(void)
{
    page("Driving keys");
    draw_keys();
}

static void redefine(uint8_t use)
{
    const uint8_t *clash;
    uint8_t key;

    print_line(PROMPT_ROW, "  " GREEN "Press the key for" WHITE);
    print(items[use].label);
    hint("ESCAPE" WHITE "back");
    key = read_key();
    print_line(PROMPT_ROW, "  " RED);
    clash = memchr(SETTINGS.keys, key, DRIVING_KEYS);
    if (key == ESCAPE_KEY || clash == &SETTINGS.keys[use]) {
        /* Nothing changes. */
    } else if ((key & 0x0F) >= KEY_COLUMNS) {
        print("The keypad cannot be used");
    } else if (clash) {
        print_key(key);
        print(" is in use for" WHITE);
        print(items[clash - SETTINGS.keys].label);
    } else {
        SETTINGS.keys[use] = key;
    }
    draw_keys();
    while (key_down() != NO_KEY)
        osbyte(OS_WAIT_FOR_FIELD, 0, 0);
    keyboard_forget();
}

void define_keys(void)
{
    uint8_t choice;

    for (choice = 0; choice < DRIVING_KEYS; ++choice) {
        struct item *item = &items[choice];
        item->label = key_uses[choice];
        item->value = &SETTINGS.keys[choice];
        item->show = print_key;
    }
    items[DRIVING_KEYS].label = "Restore the usual keys";
    menu.chosen = 0;
    draw_page();
    while ((choice = choose(draw_page)) != MENU_BACK) {
        if (choice < DRIVING_KEYS) {
            redefine(choice);
        } else {
            memcpy(SETTINGS.keys, default_settings.keys, DRIVING_KEYS);
            draw_page();
        }
    }
}
