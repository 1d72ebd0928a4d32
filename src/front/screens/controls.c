#include "controls.h"

#include <string.h>

#include "front/storage/kept.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

const char *const key_uses[DRIVING_KEYS] = {"Steer left", "Steer right", "Accelerate", "Brake",
                                            "Gear up",    "Gear down",   "Clutch",     "Starter",
                                            "Pause",      "Sound on/off"};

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
        list_control(key_uses[key], SETTINGS.keys[key]);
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
