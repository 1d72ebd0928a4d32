#include "rounds.h"

#include <string.h>

#include "front/outing/circuit_page.h"
#include "front/outing/drive.h"
#include "front/screens/saving.h"
#include "front/screens/tables.h"
#include "front/season/classify.h"
#include "front/season/drivers.h"
#include "front/season/laps.h"
#include "front/season/round.h"
#include "front/season/season.h"
#include "front/season/sheet.h"
#include "front/storage/cards.h"
#include "front/storage/set_up.h"
#include "front/ui/screen.h"
#include "standings.h"

static void end_qualifying(void)
{
    take_timed_laps();
    season_take_qualifying();
    if (!SEASON.turn)
        show_grid(SEASON.order);
}

/* The qualifying laps are kept only until the first player has raced. */
static void review_grid(void)
{
    if (SEASON.turn)
        memset(best_lap, 0, sizeof best_lap);
    else
        memcpy(best_lap, SEASON.time, sizeof best_lap);
    show_grid(SEASON.order);
}

static void end_race(void)
{
    classify_race();
    season_take_race();
    show_race(SEASON.players == 1 ? round_points : NULL);
    if (SEASON.turn)
        return;
    if (SEASON.players > 1)
        show_round();
    if (SEASON.stage != STAGE_OVER)
        show_standings();
}

enum {
    DRIVE,
    SKIP,
    PRACTISE,
    STANDINGS,
    AIDS
};

static void show_aids(uint8_t aids)
{
    static const char *const names[] = {
        "None",     "Starting",           "Gears",           "Starting, gears",
        "Steering", "Starting, steering", "Gears, steering", "All"};

    print(names[aids]);
}

static struct item items[] = {ACTION(NULL),
                              ACTION(NULL),
                              ACTION("Practise"),
                              ACTION("Standings"),
                              {"Aids", &outing.aids, 0, ALL_AIDS, show_aids},
                              SET_UP_ITEMS};
static struct menu menu = SET_UP_MENU(items);

/* Where the choices of the player whose turn it is are kept. */
static uint8_t *aids;
static uint16_t *set_up;

static void describe_outing(void)
{
    cards_choose(SEASON.round);
    outing.rival_class = SEASON.rival_class;
    outing.laps = SEASON.laps;
    outing.minutes = SEASON.minutes;
    outing.weather = SEASON.wet_rounds >> SEASON.round & 1;
    outing.player = PLAYER_CAR(SEASON.turn);
    memcpy(outing.grid, SEASON.order, CARS);

    aids = &SETTINGS.aids;
    set_up = &logbook->set_ups[outing.weather];
    set_up_unpack(*set_up);
    if (SEASON.players > 1) {
        aids = &SEASON.aids[SEASON.turn];
        set_up = &SEASON.set_ups[SEASON.turn];
        if (*set_up)
            set_up_unpack(*set_up);
    }
    outing.aids = *aids;
}

static void draw_time_to_beat(void)
{
    uint8_t driver = season_driver_to_beat();

    if (driver == NOBODY)
        return;
    at(PANEL_COLUMN, TO_BEAT_ROW);
    print(GREEN "To beat" WHITE);
    if (SEASON.stage == STAGE_RACING) {
        print_time(season_race_time(driver), 0, 0);
        print("\n" WHITE);
        print(driver_name(driver));
        put(' ');
        print_place(SEASON.finish[driver]);
    } else {
        print_lap(SEASON.time[driver]);
        print("\n" WHITE);
        print(driver_name(driver));
    }
}

static void draw_round(void)
{
    static char heading[] = "Round 1 of 1";
    uint8_t racing = SEASON.stage == STAGE_RACING;

    heading[6] = '1' + SEASON.round;
    heading[11] = '0' + cards.count;
    page(heading);
    items[DRIVE].label = racing ? "Start race" : "Qualify";
    items[SKIP].label = racing ? "See the grid" : "Skip qualifying";
    show_circuit(&menu);
    draw_time_to_beat();
    print_line(menu.top_row - 1, BLUE BACKGROUND YELLOW);
    print(driver_name(outing.player));
    print(WHITE "to drive");
    at(25, menu.top_row - 1);
    print(outing.weather == WEATHER_WET ? CYAN "Forecast" FLASH "RAIN" : CYAN "Forecast dry");
}

uint8_t play_rounds(void)
{
    while (SEASON.stage != STAGE_OVER) {
        uint8_t racing = SEASON.stage == STAGE_RACING, choice;

        describe_outing();
        autosave();
        menu.chosen = DRIVE;
        draw_round();
        latest_lap = 0;
        while ((choice = choose(draw_round)) > STANDINGS) {
            if (choice == MENU_BACK)
                return 0;
            if (choice == AIDS)
                *aids = outing.aids;
            else
                *set_up = set_up_pack();
            show_trade();
        }

        if (choice == DRIVE) {
            drive(racing ? MODE_RACE : MODE_QUALIFYING);
        } else if (choice == PRACTISE) {
            drive(MODE_PRACTICE);
        } else if (choice == STANDINGS) {
            show_standings();
        } else if (racing) {
            review_grid();
        } else {
            open_sheet();
            end_qualifying();
        }
    }
    return show_standings();
}

void take_season_outing(void)
{
    take_best_lap(&SEASON.names[SEASON.turn]);
    if (outing.mode == MODE_QUALIFYING)
        end_qualifying();
    else if (outing.mode == MODE_RACE)
        end_race();
}
