/* The driving keys: their names, the list of them, and redefining them. */
#include <string.h>

#include "front/storage/save.h"
#include "front/ui/keyboard.h"
#include "front/ui/menu.h"
#include "front/ui/os.h"
#include "front/ui/screen.h"
#include "keys.h"

#define KEY_COLUMNS 10
#define PROMPT_ROW  17

/* By internal key number, whose high digit is the row. Each name ends in a space. */
static const char *const key_rows[] = {"SHIFT CTRL ",
                                       "Q 3 4 5 f4 8 f7 - ^ LEFT ",
                                       "f0 W E T 7 I 9 0 _ DOWN ",
                                       "1 2 D R 6 U O P [ UP ",
                                       "CAPS A X F Y J K @ : RETURN ",
                                       "LOCK S C G H N L ; ] DELETE ",
                                       "TAB Z SPACE V B M , . / COPY ",
                                       "ESCAPE f1 f2 f3 f5 f6 f8 f9 \\ RIGHT "};

void print_key(uint8_t key)
{
    const char *name = key_rows[key >> 4];
    uint8_t column;

    for (column = key & 0x0F; column; --column)
        name = strchr(name, ' ') + 1;
    while (*name != ' ')
        put(*name++);
}

// clang-format off
#define KEY_ITEM(label, key) {label, &SETTINGS.keys[key], 0, 0, print_key}
// clang-format on

static struct item items[] = {
    KEY_ITEM("Steer left", KEY_LEFT),     KEY_ITEM("Steer right", KEY_RIGHT),
    KEY_ITEM("Accelerate", KEY_THROTTLE), KEY_ITEM("Brake", KEY_BRAKE),
    KEY_ITEM("Gear up", KEY_GEAR_UP),     KEY_ITEM("Gear down", KEY_GEAR_DOWN),
    KEY_ITEM("Clutch", KEY_CLUTCH),       KEY_ITEM("Starter", KEY_STARTER),
    KEY_ITEM("Pause", KEY_PAUSE),         KEY_ITEM("Sound on/off", KEY_SOUND),
    ACTION("Restore the usual keys")};
static struct menu menu = MENU(items, 4);

static uint8_t row;

static void list_control(const char *use, uint8_t key)
{
    uint8_t tall = row < 11;

    print_line(row, tall ? "    " TALL WHITE : "     " CYAN);
    print(use);
    at(22, row);
    print(YELLOW);
    print_key(key);
    if (tall)
        repeat_row(row++);
    ++row;
}

void show_controls(void)
{
    uint8_t key;

    row = 3;
    for (key = 0; key < DRIVING_KEYS; ++key) {
        if (key == KEY_GEAR_UP) {
            ++row;
            if (outing.mode == MODE_DEMO) {
                print_line(row, "     " GREEN "Any key ends the demonstration");
                return;
            }
        }
        if (outing.aids & AID_ENGINE && (key == KEY_CLUTCH || key == KEY_STARTER))
            continue;
        list_control(items[key].label, SETTINGS.keys[key]);
    }
    list_control(outing.mode == MODE_PRACTICE ? "Pit stop"
                 : outing.mode == MODE_RACE   ? "Retire"
                                              : "Stop",
                 ESCAPE_KEY);
    at(5, 20);
    if (outing.use_joystick)
        print(GREEN "Stick: forward to go, back to\n" GREEN "brake. Buttons change gear.\n");
    if (!(outing.aids & AID_ENGINE))
        print(GREEN "Start the engine, then drive.");
}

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
    menu_draw(&menu);
    while (key_down() != NO_KEY)
        osbyte(OS_WAIT_FOR_FIELD, 0, 0);
    keyboard_forget();
}

void define_keys(void)
{
    uint8_t choice;

    page("Driving keys");
    menu.chosen = 0;
    menu_draw(&menu);
    while ((choice = menu_wait()) != MENU_BACK) {
        if (choice < DRIVING_KEYS) {
            redefine(choice);
        } else {
            memcpy(SETTINGS.keys, default_settings.keys, DRIVING_KEYS);
            line(PROMPT_ROW);
            menu_draw(&menu);
        }
    }
}
