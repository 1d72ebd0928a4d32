#include "quick.h"

#include "circuit_page.h"
#include "drive.h"
#include "front/screens/notices.h"
#include "front/screens/saving.h"
#include "front/season/drivers.h"
#include "front/season/laps.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/storage/overlays.h"
#include "front/storage/set_up.h"
#include "front/ui/screen.h"
#include "quick_results.h"

enum {
    START,
    CIRCUIT,
    WEATHER
};

static void show_circuit_name(uint8_t circuit)
{
    print(cards.card[circuit].name);
}

static struct item race_items[] = {
    ACTION("Start race"),
    {"Circuit", &SETTINGS.circuit, 0, 0, show_circuit_name},
    {"Weather", &SETTINGS.weather, WEATHER_DRY, WEATHER_WET, show_weather},
    {"Class", &SETTINGS.rival_class, CLASS_NOVICE, CLASS_ACE, show_class},
    {"Laps", &SETTINGS.laps, 1, MAX_LAPS, NULL},
    {"Qualifying", &SETTINGS.minutes, 0, MAX_MINUTES, show_minutes},
    SET_UP_ITEMS};

static struct item practice_items[] = {
    ACTION("Drive"),
    {"Circuit", &SETTINGS.circuit, 0, 0, show_circuit_name},
    {"Weather", &SETTINGS.weather, WEATHER_DRY, WEATHER_WET, show_weather},
    SET_UP_ITEMS};

static struct menu race_menu = SET_UP_MENU(race_items);
static struct menu practice_menu = SET_UP_MENU(practice_items);

static struct menu *menu;
static const char *heading;

static void draw_choice(void)
{
    cards_choose(SETTINGS.circuit);
    outing.weather = SETTINGS.weather;
    set_up_unpack(logbook->set_ups[outing.weather]);
    show_circuit(menu);
}

static void draw_page(void)
{
    page(heading);
    draw_choice();
}

/* Returns 1 to drive, and 0 to go back. */
static uint8_t prepare(struct menu *new_menu, const char *new_heading)
{
    uint8_t choice;

    menu = new_menu;
    heading = new_heading;
    menu->items[CIRCUIT].most = cards.count - 1;
    menu->chosen = START;
    draw_page();
    latest_lap = 0;
    while ((choice = choose(draw_page)) != START) {
        if (choice == MENU_BACK)
            return 0;
        if (choice <= WEATHER) {
            draw_choice();
        } else if (choice >= menu->first_narrow) {
            logbook->set_ups[outing.weather] = set_up_pack();
            show_trade();
        }
    }

    outing.rival_class = SETTINGS.rival_class;
    outing.laps = SETTINGS.laps;
    outing.minutes = SETTINGS.minutes;
    outing.aids = SETTINGS.aids;
    outing.player = PLAYER_CAR(0);
    order_by_number(outing.grid);
    return 1;
}

static void take_own_lap(void)
{
    name_pack(&SETTINGS.driver, driver_name(outing.player));
    take_best_lap(&SETTINGS.driver);
}

void quick_race(void)
{
    kept.errand = ERRAND_QUICK_RACE;
    if (prepare(&race_menu, "Quick race"))
        drive(SETTINGS.minutes ? MODE_QUALIFYING : MODE_RACE);
}

void quick_race_resume(void)
{
    take_own_lap();
    insist_on_overlay(OVERLAY_RESULTS);
    if (show_quick_results())
        drive(MODE_RACE);
    overlay_in_use = NO_OVERLAY;
    autosave();
    quick_race();
}

static void pits(const char *name)
{
    kept.errand = ERRAND_PRACTICE;
    if (prepare(&practice_menu, name))
        drive(MODE_PRACTICE);
}

void practice(void)
{
    pits("Practice");
}

void practice_resume(void)
{
    take_own_lap();
    autosave();
    if (broke_record && need_overlay(OVERLAY_RESULTS))
        sign_record();
    overlay_in_use = NO_OVERLAY;
    autosave();
    pits("Pit stop");
}
