#include "championship.h"

#include <string.h>

#include "drive.h"
#include "front/season/season.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/storage/save.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"
#include "name_entry.h"
#include "notices.h"
#include "tables.h"

#define DEFAULT_MINUTES 5
#define CHAMPION_COLUMN 17 /* the trophy's middle, less the name's two controls */

void show_champion(void)
{
    /* Pitch and length: a bugle call. */
    static const uint8_t fanfare[] = {81, 3, 101, 3, 117, 3, 129, 6, 149, 12};
    uint8_t order[CARS];
    uint8_t i;

    season_standings(order);
    page("Champion");
    at(10, 3);
    draw_art(trophy_art);
    at(CHAMPION_COLUMN - strlen(driver_name(order[0])) / 2, 17);
    print(WHITE TALL);
    print(driver_name(order[0]));
    repeat_row(17);
    at(10, 20);
    print(CYAN "Points" WHITE);
    print_number(SEASON.points[order[0]]);
    print(" " CYAN "Wins" WHITE);
    print_number(SEASON.wins[order[0]]);
    hint("RETURN" WHITE "go on");
    for (i = 0; i < sizeof fanfare; i += 2)
        beep(fanfare[i], fanfare[i + 1]);
    wait_for_yes();
}

/* A new season is made up apart, so that going back leaves the old one whole. */
#define DRAFT scratch.draft

static uint8_t name_players(void)
{
    uint8_t player = 0;

    while (player < DRAFT.players) {
        struct name *name = &DRAFT.names[player];
        if (!*name_text(name)) {
            static char fallback[] = "PLAYER 00";
            uint8_t number = player + 1;
            fallback[7] = '0' + (number < 10 ? number : number / 10);
            fallback[8] = number < 10 ? '\0' : '0' + number % 10;
            name_pack(name, fallback);
        }
        page("Championship");
        print_line(7, "  " CYAN "Player ");
        print_number(player + 1);
        print(" of ");
        print_number(DRAFT.players);
        if (enter_name(name, 10))
            ++player;
        else if (!player--)
            return 0;
    }
    return 1;
}

static struct item new_items[] = {
    ACTION("Start season"),
    {"Players", &DRAFT.players, 1, CARS, NULL},
    {"Class", &DRAFT.rival_class, CLASS_NOVICE, CLASS_PROFESSIONAL, show_class},
    {"Laps", &DRAFT.laps, 1, MAX_LAPS, NULL},
    {"Qualifying", &DRAFT.minutes, 1, MAX_MINUTES, show_minutes}};
static struct menu new_menu = MENU(new_items, SET_UP_ROW);

static void draw_calendar(void)
{
    uint8_t i;

    for (i = 0; i < cards.count; ++i) {
        print_line(4 + i, "  " CYAN "Round ");
        print_number(i + 1);
        print(" " WHITE);
        print(cards.card[i].name);
    }
    print_line(13, "  " GREEN "Points 9 6 4 3 2 1, fastest lap 1");
}

/* Returns whether one was started. */
static uint8_t new_season(void)
{
    DRAFT = SEASON;
    if (SEASON.stage == STAGE_NO_SEASON) {
        DRAFT.players = 1;
        DRAFT.rival_class = SETTINGS.rival_class;
        DRAFT.laps = SETTINGS.laps;
        DRAFT.minutes = DEFAULT_MINUTES;
        DRAFT.names[0] = SETTINGS.driver;
    }
    do {
        uint8_t choice;
        page("New season");
        draw_calendar();
        new_menu.chosen = 0;
        menu_draw(&new_menu);
        while ((choice = menu_wait()) != 0)
            if (choice == MENU_BACK)
                return 0;
    } while (!name_players());
    SEASON = DRAFT;
    season_start();
    return 1;
}

enum {
    CONTINUE,
    NEW_SEASON
};

static struct item season_items[] = {ACTION(NULL), ACTION("New season")};
static struct menu season_menu = MENU(season_items, SET_UP_ROW);

/* Returns whether there is a round to play, or final standings to see. */
static uint8_t choose_season(void)
{
    for (;;) {
        uint8_t over = SEASON.stage == STAGE_OVER, choice;

        page("Championship");
        draw_calendar();
        if (!over && SEASON.calendar == cards_calendar()) {
            at(0, 4 + SEASON.round);
            print(YELLOW RIGHT_ARROW);
        }
        season_items[CONTINUE].label = over ? "Final standings" : "Continue season";
        season_menu.chosen = CONTINUE;
        menu_draw(&season_menu);
        choice = menu_wait();
        if (choice == MENU_BACK)
            return 0;
        if (choice == NEW_SEASON) {
            if ((over || ask("New season", "The last season is not finished.\nGive it up?",
                             "RETURN" WHITE "give it up" CYAN "ESCAPE" WHITE "keep it")) &&
                new_season())
                return 1;
        } else if (over || SEASON.calendar == cards_calendar()) {
            return 1;
        } else {
            tell("Circuits changed", "This season began on other circuits.\nIt is kept, and can "
                                     "go on when they\nare back on the disc.");
        }
    }
}

uint8_t open_championship(void)
{
    return SEASON.stage == STAGE_NO_SEASON ? new_season() : choose_season();
}
