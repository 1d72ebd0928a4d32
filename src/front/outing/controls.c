#include "controls.h"

#include <string.h>

#include "front/storage/kept.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

const char *const key_uses[DRIVING_KEYS] = {"Steer left", "Steer right", "Accelerate", "Brake",
                                            "Gear up",    "Gear down",   "Clutch",     "Starter",
                                            "Pause",      "Sound",       "Restart"};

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

#define FIRST_ROW  3
#define KEY_COLUMN 13
#define TALL_ROWS  4

static uint8_t row, column;

/* Two to a row, and the first four twice as tall. */
static void list_control(const char *use, uint8_t key)
{
    uint8_t tall = row < FIRST_ROW + TALL_ROWS;

    at(column, row);
    print(tall ? TALL WHITE : " " CYAN);
    print(use);
    at(column + KEY_COLUMN, row);
    print(YELLOW);
    print_key(key);
    column ^= COLUMNS / 2;
    if (column)
        return;
    if (tall)
        repeat_row(row++);
    if (++row == FIRST_ROW + TALL_ROWS)
        ++row;
}

void show_controls(void)
{
    uint8_t key;

    row = FIRST_ROW;
    column = 0;
    for (key = 0; key < DRIVING_KEYS; ++key) {
        if (key == KEY_GEAR_UP && outing.mode == MODE_DEMO) {
            print_line(row, " " GREEN "Any key ends the demonstration");
            return;
        }
        if (outing.aids & AID_ENGINE && (key == KEY_CLUTCH || key == KEY_STARTER))
            continue;
        if (key != KEY_RESTART || outing.may_restart)
            list_control(key_uses[key], SETTINGS.keys[key]);
    }
    list_control(outing.mode == MODE_PRACTICE ? "Pit stop"
                 : outing.mode == MODE_RACE   ? "Retire"
                                              : "Stop",
                 ESCAPE_KEY);
    at(1, row + !!column);
    print(outing.mode == MODE_PRACTICE ? GREEN "To restart, press its key twice.\n"
                                       : GREEN "To give up, press ESCAPE twice.\n");
    if (outing.use_joystick)
        print(GREEN "Stick: forward goes, back brakes.\n");
    if (!(outing.aids & AID_ENGINE))
        print(GREEN "Start the engine, then drive.");
}
