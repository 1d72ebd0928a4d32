/* Quick race and practice. */
#include "quick.h"
#include "drive.h"
#include "front/season/classify.h"
#include "front/season/season.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/ui/screen.h"
#include "name_entry.h"
#include "notices.h"
#include "tables.h"

enum {
    START,
    CIRCUIT
};

static void show_circuit_name(uint8_t circuit)
{
    print(cards.card[circuit].name);
}

static struct item race_items[] = {
    ACTION("Start race"),
    {"Circuit", &SETTINGS.circuit, 0, 0, show_circuit_name},
    {"Class", &SETTINGS.rival_class, CLASS_NOVICE, CLASS_PROFESSIONAL, show_class},
    {"Laps", &SETTINGS.laps, 1, MAX_LAPS, NULL},
    {"Qualifying", &SETTINGS.minutes, 0, MAX_MINUTES, show_minutes},
    WING_ITEMS};

static struct item practice_items[] = {
    ACTION("Drive"), {"Circuit", &SETTINGS.circuit, 0, 0, show_circuit_name}, WING_ITEMS};

static struct menu race_menu = MENU(race_items, SET_UP_ROW);
static struct menu practice_menu = MENU(practice_items, SET_UP_ROW + 1);

/* Returns 1 to drive, and 0 to go back. */
static uint8_t set_up(struct menu *menu)
{
    uint8_t choice = CIRCUIT;

    menu->items[CIRCUIT].most = cards.count - 1;
    menu->chosen = START;
    do {
        if (choice == CIRCUIT) {
            cards_choose(SETTINGS.circuit);
            show_circuit(menu);
        }
        choice = menu_wait();
        if (choice == MENU_BACK)
            return 0;
    } while (choice != START);

    outing.rival_class = SETTINGS.rival_class;
    outing.laps = SETTINGS.laps;
    outing.minutes = SETTINGS.minutes;
    outing.player = PLAYER_CAR(0);
    order_by_number(outing.grid);
    return 1;
}

/* Asks whose it is, if there is a new record. It is already in the logbook, under the last name. */
static void sign_record(void)
{
    struct name name;

    if (!broke_record)
        return;
    name = SETTINGS.driver;
    autosave();
    page("New lap record");
    print_line(5, "  " CYAN);
    print(card->name);
    print_line(7, " " YELLOW TALL);
    print_lap(logbook->record);
    repeat_row(7);
    if (enter_name(&name, 11)) {
        logbook->holder = name;
        SETTINGS.driver = name;
    }
}

static void take_own_lap(void)
{
    if (!*name_text(&SETTINGS.driver))
        name_pack(&SETTINGS.driver, "PLAYER");
    take_best_lap(&SETTINGS.driver);
}

void quick_race(void)
{
    kept.errand = ERRAND_QUICK_RACE;
    page("Quick race");
    if (set_up(&race_menu))
        drive(SETTINGS.minutes ? MODE_QUALIFYING : MODE_RACE);
}

void quick_race_resume(void)
{
    take_own_lap();
    if (outing.mode == MODE_QUALIFYING) {
        classify_qualifying();
        sort_drivers(outing.grid, CARS, best_lap);
    } else {
        classify_race();
        show_race(NULL);
    }
    sign_record();
    if (outing.mode == MODE_QUALIFYING && show_grid(outing.grid))
        drive(MODE_RACE);
    autosave();
    quick_race();
}

static void pits(const char *heading)
{
    kept.errand = ERRAND_PRACTICE;
    page(heading);
    if (set_up(&practice_menu))
        drive(MODE_PRACTICE);
}

void practice(void)
{
    pits("Practice");
}

void practice_resume(void)
{
    take_own_lap();
    sign_record();
    autosave();
    pits("Pit stop");
}
