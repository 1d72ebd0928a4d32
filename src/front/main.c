/* The front end starts here, both at boot and after every outing. */
#include <stdlib.h>

#include "front/championship/championship.h"
#include "front/championship/rounds.h"
#include "front/link/pages.h"
#include "front/options/options.h"
#include "front/options/paddock.h"
#include "front/options/records.h"
#include "front/outing/drive.h"
#include "front/outing/quick.h"
#include "front/save/save.h"
#include "front/screens/name_entry.h"
#include "front/screens/notices.h"
#include "front/screens/replay_offer.h"
#include "front/screens/saving.h"
#include "front/season/drivers.h"
#include "front/storage/cards.h"
#include "front/storage/edition.h"
#include "front/storage/overlays.h"
#include "front/storage/rewind.h"
#include "front/storage/set_up.h"
#include "front/ui/keyboard.h"
#include "front/ui/menu.h"
#include "front/ui/screen.h"
#include "front/ui/tunes.h"
#include "replay.h"

#define DEMO_AFTER_FIELDS (15 * 50)
#define DEMO_LAPS         3
#define NAME_ROW          8
#define TAGLINE_ROW       6

enum {
    QUICK_RACE,
    PRACTICE,
    CHAMPIONSHIP,
    LINK_RACE,
    RECORDS,
    TITLES,
    DRIVERS,
    OPTIONS
};

static struct item items[] = {ACTION("Quick race"), ACTION("Practice"),    ACTION("Championship"),
                              ACTION("Link race"),  ACTION("Lap records"), ACTION("Titles"),
                              ACTION("Drivers"),    ACTION("Options")};
static struct menu menu = MENU(items, NOTE_ROW - COUNT(items));

static void demonstrate(void)
{
    kept.waiting = 0;
    cards_choose(0);
    outing.rival_class = CLASS_NOVICE;
    outing.laps = DEMO_LAPS;
    outing.weather = WEATHER_DRY;
    outing.aids = ALL_AIDS;
    set_up_unpack(PACK_SET_UP(MAX_WING / 2, MAX_WING / 2, MAX_GEARING / 2));
    outing.player = PLAYER_CAR(0);
    order_by_number(outing.grid);
    drive(MODE_DEMO);
}

static void play_season(void)
{
    while (play_rounds() && show_champion())
        continue;
}

/* The list is in the save's buffer, which cfg/front.cfg keeps clear of the page's overlay. */
static void open_titles(void)
{
    const struct champion *champions;
    uint8_t count;

    if (!need_overlay(OVERLAY_STORAGE))
        return;
    count = save_champions(&champions);
    if (need_overlay(OVERLAY_OPTIONS))
        show_titles(champions, count);
}

/* A save would leave the other machine unanswered, so the lobby makes none. */
static uint8_t save_and_load_lobby(void)
{
    overlay_in_use = NO_OVERLAY;
    autosave();
    return need_overlay(OVERLAY_LOBBY);
}

static void open_link(void)
{
    kept.errand = ERRAND_LINK;
    if (!need_overlay(OVERLAY_RESULTS))
        return;
    page("Link race");
    if (enter_name(&SETTINGS.driver, NAME_ROW) && save_and_load_lobby())
        link_race();
}

static void open_page(uint8_t choice)
{
    if (choice == QUICK_RACE) {
        quick_race();
    } else if (choice == PRACTICE) {
        practice();
    } else if (choice == CHAMPIONSHIP) {
        kept.errand = ERRAND_SEASON;
        if (need_overlay(OVERLAY_SEASON) && open_championship())
            play_season();
    } else if (choice == LINK_RACE) {
        open_link();
    } else if (choice == TITLES) {
        open_titles();
    } else if (need_overlay(OVERLAY_OPTIONS)) {
        if (choice == RECORDS)
            show_records();
        else if (choice == DRIVERS)
            show_drivers();
        else
            options();
    }
}

static void title(void)
{
    uint8_t choice, has_just_booted = kept.errand == ERRAND_NONE;

    kept.errand = ERRAND_TITLE;
    overlay_in_use = NO_OVERLAY;
    autosave();
    page(NULL);
    at(0, 0);
    draw_art(title_art);
    at(2, TAGLINE_ROW);
    print(CYAN "Grand prix racing on the BBC Micro");
    print(RUNS_BANK_EDITION ? "\n" GREEN "       Sideways RAM edition"
                            : "\n" GREEN "           32K edition");
    note_unsaved();
    if (has_just_booted)
        play_title_tune();
    menu_draw(&menu);
    do {
        choice = menu_wait();
    } while (choice == MENU_BACK || (choice == MENU_IDLE && idle_fields < DEMO_AFTER_FIELDS));
    if (choice == MENU_IDLE) {
        demonstrate();
    } else {
        /* Someone who presses fire has a joystick, and needs no keyboard to say so. */
        if (pressed_on_stick)
            SETTINGS.use_joystick = 1;
        open_page(choice);
    }
}

/* After the replay, or a failure to load it: makes it seem that the race has just ended. */
static void return_from_replay(void)
{
    if (kept.fault && report_fault() && need_overlay(OVERLAY_RESULTS))
        watch_replay();
    kept.fault = 0;
    fetch_outing(&replay.results, sizeof outing);
    srand(card_number(outing.seed)); /* an abandoned race's times depend on it */
}

/* Takes the results of the outing that has just ended, or says why it never began. */
static void resume(void)
{
    uint8_t errand = kept.errand;

    keep_or_rewind_state();
    cards_choose(errand == ERRAND_TITLE    ? 0
                 : errand == ERRAND_SEASON ? SEASON.round
                                           : SETTINGS.circuit);
    if (outing.mode == MODE_REPLAY)
        return_from_replay();
    if (errand == ERRAND_LINK) {
        /* The other machine cannot wait for a second try, so that goes by way of the lobby. */
        if ((!kept.fault || report_fault()) && save_and_load_lobby())
            link_race_resume();
    } else if (kept.fault) {
        if (report_fault())
            drive(outing.mode);
    } else if (errand == ERRAND_QUICK_RACE) {
        quick_race_resume();
    } else if (errand == ERRAND_PRACTICE) {
        practice_resume();
    } else if (errand == ERRAND_SEASON) {
        insist_on_overlay(OVERLAY_SEASON);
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
