/* The front end starts here, both at boot and after every outing. */
#include <stdlib.h>

#include "front/screens/championship.h"
#include "front/screens/drive.h"
#include "front/screens/notices.h"
#include "front/screens/options.h"
#include "front/screens/quick.h"
#include "front/screens/records.h"
#include "front/screens/rounds.h"
#include "front/season/classify.h"
#include "front/season/season.h"
#include "front/storage/cards.h"
#include "front/storage/overlays.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

#define DEMO_AFTER_FIELDS (15 * 50)
#define DEMO_LAPS         3
#define TAGLINE_ROW       6

enum {
    QUICK_RACE,
    PRACTICE,
    CHAMPIONSHIP,
    RECORDS,
    OPTIONS
};

static struct item items[] = {ACTION("Quick race"), ACTION("Practice"), ACTION("Championship"),
                              ACTION("Lap records"), ACTION("Options")};
static struct menu menu = MENU(items, NOTE_ROW - 6);

static void demonstrate(void)
{
    kept.errand = ERRAND_DEMO;
    cards_choose(0);
    outing.rival_class = CLASS_NOVICE;
    outing.laps = DEMO_LAPS;
    outing.player = PLAYER_CAR(0);
    order_by_number(outing.grid);
    drive(MODE_DEMO);
}

static void play_season(void)
{
    if (play_rounds() && need_overlay(OVERLAY_SEASON))
        show_champion();
}

static void open_page(uint8_t choice)
{
    if (choice == QUICK_RACE) {
        quick_race();
    } else if (choice == PRACTICE) {
        practice();
    } else if (choice == CHAMPIONSHIP) {
        kept.errand = ERRAND_SEASON;
        if (need_overlay(OVERLAY_SEASON) && open_championship() && need_overlay(OVERLAY_ROUNDS))
            play_season();
    } else if (choice == RECORDS) {
        if (need_overlay(OVERLAY_SEASON))
            show_records();
    } else if (need_overlay(OVERLAY_OPTIONS)) {
        options();
    }
}

static void title(void)
{
    uint8_t choice;

    autosave();
    page(NULL);
    at(0, 0);
    draw_art(title_art);
    at(2, TAGLINE_ROW);
    print(CYAN "Grand prix racing on the BBC Micro");
    note_unsaved();
    menu.patience = DEMO_AFTER_FIELDS;
    menu_draw(&menu);
    do {
        choice = menu_wait();
    } while (choice == MENU_BACK);
    if (choice == MENU_IDLE) {
        demonstrate();
    } else {
        /* Someone who presses fire has a joystick, and needs no keyboard to say so. */
        if (pressed_on_stick)
            SETTINGS.use_joystick = 1;
        open_page(choice);
    }
}

/* Takes the results of the outing that has just ended, or says why it never began. */
static void resume(void)
{
    uint8_t errand = kept.errand;

    cards_choose(errand == ERRAND_DEMO     ? 0
                 : errand == ERRAND_SEASON ? SEASON.round
                                           : SETTINGS.circuit);
    if (kept.fault) {
        if (report_fault())
            drive(outing.mode);
    } else if (errand == ERRAND_QUICK_RACE) {
        quick_race_resume();
    } else if (errand == ERRAND_PRACTICE) {
        practice_resume();
    } else if (errand == ERRAND_SEASON) {
        while (!need_overlay(OVERLAY_ROUNDS))
            ; /* or the result would be lost */
        take_season_outing();
        play_season();
    }
}

void front_end(void)
{
    srand(card_number(outing.seed));
    screen_start();
    keyboard_start();
    open_disc();
    resume();
    for (;;)
        title();
}
