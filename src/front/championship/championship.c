#include "championship.h"

#include <string.h>

#include "front/screens/name_entry.h"
#include "front/screens/notices.h"
#include "front/season/drivers.h"
#include "front/season/season.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/ui/keyboard.h"
#include "front/ui/menu.h"
#include "front/ui/screen.h"
#include "front/ui/tunes.h"

#define DEFAULT_MINUTES 5
#define MENU_ROW        16
#define CHAMPION_COLUMN 17 /* the trophy's middle, less the name's two controls */

/* A new season is made up apart, so that going back leaves the old one whole. Nothing is saved
 * meanwhile. */
BEGIN_OVERLAY_BSS("SEASON_BSS")
static struct season draft;
END_OVERLAY_BSS

static uint8_t name_players(void)
{
    uint8_t player = 0;

    while (player < draft.players) {
        struct name *name = &draft.names[player];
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
        print_number(draft.players);
        if (enter_name(name, 10))
            ++player;
        else if (!player--)
            return 0;
    }
    return 1;
}

static struct item new_items[] = {
    ACTION("Start season"),
    {"Players", &draft.players, 1, CARS, NULL},
    {"Class", &draft.rival_class, CLASS_NOVICE, CLASS_ACE, show_class},
    {"Laps", &draft.laps, 1, MAX_LAPS, NULL},
    {"Qualifying", &draft.minutes, 1, MAX_MINUTES, show_minutes}};
static struct menu new_menu = MENU(new_items, MENU_ROW);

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
static uint8_t new_season(uint8_t classes_up)
{
    draft = SEASON;
    draft.rival_class += classes_up;
    if (SEASON.stage == STAGE_NO_SEASON) {
        draft.players = 1;
        draft.rival_class = SETTINGS.rival_class;
        draft.laps = SETTINGS.laps;
        draft.minutes = DEFAULT_MINUTES;
        draft.names[0] = SETTINGS.driver;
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
    SEASON = draft;
    season_start();
    return 1;
}

enum {
    CONTINUE,
    NEW_SEASON
};

static struct item season_items[] = {ACTION(NULL), ACTION("New season")};
static struct menu season_menu = MENU(season_items, MENU_ROW);

/* Returns whether there is a round to play, or final standings to see. */
static uint8_t choose_season(void)
{
    for (;;) {
        uint8_t over = SEASON.stage == STAGE_OVER, choice;

        page("Championship");
        draw_calendar();
        if (!over && layout_matches(&SEASON.calendar, cards_calendar())) {
            at(0, 4 + SEASON.round);
            print(YELLOW RIGHT_ARROW);
        }
        season_items[CONTINUE].label = over ? "Final standings" : "Continue season";
        season_menu.chosen = CONTINUE;
        menu_draw(&season_menu);
        do {
            choice = menu_wait();
        } while (choice == MENU_IDLE);
        if (choice == MENU_BACK)
            return 0;
        if (choice == NEW_SEASON) {
            if ((over || ask("New season", "The last season is not finished.\nGive it up?",
                             "RETURN" WHITE "give it up" CYAN "ESCAPE" WHITE "keep it")) &&
                new_season(0))
                return 1;
        } else if (over || layout_matches(&SEASON.calendar, cards_calendar())) {
            return 1;
        } else {
            tell("Circuits changed", "This season began on other circuits.\nIt is kept, and can "
                                     "go on when they\nare back on the disc.");
        }
    }
}

uint8_t open_championship(void)
{
    return SEASON.stage == STAGE_NO_SEASON ? new_season(0) : choose_season();
}

uint8_t show_champion(void)
{
    uint8_t driver = season_champion();
    uint8_t climbs = driver_is_player(driver) && SEASON.rival_class != CLASS_ACE;

    page("Champion");
    at(10, 3);
    draw_art(trophy_art);
    at(CHAMPION_COLUMN - strlen(driver_name(driver)) / 2, 17);
    print(WHITE TALL);
    print(driver_name(driver));
    repeat_row(17);
    at(10, 20);
    print(CYAN "Points" WHITE);
    print_number(SEASON.points[driver]);
    print(" " CYAN "Wins" WHITE);
    print_number(SEASON.wins[driver]);
    hint("RETURN" WHITE "go on");
    if (climbs) {
        print_line(22, "     " GREEN "Next: the" YELLOW);
        show_class(SEASON.rival_class + 1);
        print(GREEN "title?");
        hint("RETURN" WHITE "move up" CYAN "ESCAPE" WHITE "not now");
    }
    play_fanfare();
    return wait_for_yes() && climbs && new_season(1);
}
