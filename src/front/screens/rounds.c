#include "rounds.h"

#include <string.h>

#include "drive.h"
#include "front/season/classify.h"
#include "front/season/round.h"
#include "front/season/season.h"
#include "front/storage/cards.h"
#include "front/ui/screen.h"
#include "notices.h"
#include "standings.h"
#include "tables.h"

static void end_qualifying(void)
{
    classify_qualifying();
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
    STANDINGS
};

static struct item round_items[] = {ACTION(NULL), ACTION(NULL), ACTION("Practise"),
                                    ACTION("Standings"), WING_ITEMS};
static struct menu round_menu = MENU(round_items, SET_UP_ROW);

static void draw_round(void)
{
    static char heading[] = "Round 1 of 1";
    uint8_t racing = SEASON.stage == STAGE_RACING;

    heading[6] = '1' + SEASON.round;
    heading[11] = '0' + cards.count;
    page(heading);
    round_items[DRIVE].label = racing ? "Start race" : "Qualify";
    round_items[SKIP].label = racing ? "See the grid" : "Skip qualifying";
    round_menu.chosen = DRIVE;
    show_circuit(&round_menu);
    panel(11, "To drive");
    print(driver_name(outing.player));
}

uint8_t play_rounds(void)
{
    while (SEASON.stage != STAGE_OVER) {
        uint8_t racing = SEASON.stage == STAGE_RACING, choice;

        cards_choose(SEASON.round);
        outing.rival_class = SEASON.rival_class;
        outing.laps = SEASON.laps;
        outing.minutes = SEASON.minutes;
        outing.player = PLAYER_CAR(SEASON.turn);
        memcpy(outing.grid, SEASON.order, CARS);
        autosave();
        draw_round();
        do {
            choice = menu_wait();
            if (choice == MENU_BACK)
                return 0;
        } while (choice > STANDINGS);

        if (choice == DRIVE) {
            drive(racing ? MODE_RACE : MODE_QUALIFYING);
        } else if (choice == PRACTISE) {
            drive(MODE_PRACTICE);
        } else if (choice == STANDINGS) {
            show_standings();
        } else if (racing) {
            review_grid();
        } else {
            skip_outing();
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
