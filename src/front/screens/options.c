#include "options.h"
#include "front/storage/kept.h"
#include "front/ui/keyboard.h"
#include "front/ui/menu.h"
#include "front/ui/screen.h"
#include "joystick.h"
#include "keys.h"
#include "notices.h"

#define TEST_PITCH        101
#define SAVE_AFTER_FIELDS 150

enum {
    KEYS,
    JOYSTICK,
    CALIBRATE,
    ENGINE,
    GEARS,
    STEERING,
    VOLUME,
    SAVE_NOW
};

static void show_on_or_off(uint8_t on)
{
    print(on ? "On" : "Off");
}

static void show_automatic(uint8_t on)
{
    print(on ? "Automatic" : "Manual");
}

static struct item items[] = {ACTION("Driving keys"),
                              {"Joystick", &SETTINGS.use_joystick, 0, 1, show_on_or_off},
                              ACTION("Calibrate joystick"),
                              {"Starting", &SETTINGS.engine_aid, 0, 1, show_automatic},
                              {"Gears", &SETTINGS.gear_aid, 0, 1, show_automatic},
                              {"Steering aid", &SETTINGS.steering_aid, 0, 1, show_on_or_off},
                              {"Volume", &SETTINGS.volume, 0, MAX_VOLUME, NULL},
                              ACTION("Save now")};
static struct menu menu = MENU(items, 4);

void options(void)
{
    uint8_t choice = KEYS;

    menu.chosen = KEYS;
    menu.patience = SAVE_AFTER_FIELDS;
    for (;;) {
        page("Options");
        at(2, 15);
        print(GREEN "With manual starting you work the\n" GREEN
                    "starter and clutch, and can stall.\n\n" GREEN
                    "The steering aid helps you to hold\n" GREEN "the line and to catch a slide.");
        if (choice == SAVE_NOW)
            print_line(NOTE_ROW, "  " GREEN "Saved");
        note_unsaved();
        menu_draw(&menu);
        do {
            choice = menu_wait();
            if (choice == MENU_BACK)
                return;
            if (choice == VOLUME) {
                outing.volume &= ~MUTED;
                beep(TEST_PITCH, 1);
            }
            if (choice == MENU_IDLE) {
                if (autosave())
                    break;
                menu_hint();
            }
        } while (choice == MENU_IDLE || items[choice].value);

        if (choice == KEYS)
            define_keys();
        else if (choice == CALIBRATE)
            calibrate_joystick();
        if (choice == SAVE_NOW)
            save_now();
        else
            autosave();
    }
}
