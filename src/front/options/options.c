#include "options.h"
#include "front/screens/saving.h"
#include "front/storage/kept.h"
#include "front/ui/menu.h"
#include "front/ui/screen.h"
#include "front/ui/sound.h"
#include "guide.h"
#include "joystick.h"
#include "keys.h"

enum {
    KEYS,
    JOYSTICK,
    CALIBRATE,
    ENGINE,
    GEARS,
    STEERING,
    VOLUME,
    EDITION,
    GUIDE,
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

static void show_edition(uint8_t only_32k)
{
    print(only_32k ? "Always 32K" : "Best that fits");
}

/* In the order of the aids' bits. */
static uint8_t aid_is_on[3];

static struct item items[] = {ACTION("Driving keys"),
                              {"Joystick", &SETTINGS.use_joystick, 0, 1, show_on_or_off},
                              ACTION("Calibrate joystick"),
                              {"Starting", &aid_is_on[0], 0, 1, show_automatic},
                              {"Gears", &aid_is_on[1], 0, 1, show_automatic},
                              {"Steering aid", &aid_is_on[2], 0, 1, show_on_or_off},
                              {"Volume", &SETTINGS.volume, 0, MAX_VOLUME, NULL},
                              {"Edition", &SETTINGS.only_32k, 0, 1, show_edition},
                              ACTION("What the signs mean"),
                              ACTION("Save now")};
static struct menu menu = MENU(items, 4);

static void draw_page(void)
{
    page("Options");
    at(2, 16);
    print(GREEN "With manual starting you work the\n" GREEN
                "starter and clutch, and can stall.\n\n" GREEN
                "The steering aid helps you to hold\n" GREEN "the line and to catch a slide.");
    note_unsaved();
    menu_draw(&menu);
}

void options(void)
{
    uint8_t choice;

    for (choice = 0; choice < sizeof aid_is_on; ++choice)
        aid_is_on[choice] = SETTINGS.aids >> choice & 1;
    menu.chosen = KEYS;
    draw_page();
    while ((choice = choose(draw_page)) != MENU_BACK) {
        SETTINGS.aids = aid_is_on[0] | aid_is_on[1] << 1 | aid_is_on[2] << 2;
        if (choice == VOLUME) {
            outing.volume &= ~MUTED;
            beep(PITCH(12));
        }
        if (items[choice].value)
            continue;

        if (choice == KEYS)
            define_keys();
        else if (choice == CALIBRATE)
            calibrate_joystick();
        else if (choice == GUIDE)
            show_guide();
        if (choice == SAVE_NOW)
            save_now();
        else
            autosave();
        draw_page();
        if (choice == SAVE_NOW && !kept.save_problem)
            print_line(NOTE_ROW, "  " GREEN "Saved");
    }
}
