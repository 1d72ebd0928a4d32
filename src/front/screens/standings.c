#include "standings.h"

#include "front/season/round.h"
#include "front/season/season.h"
#include "front/ui/screen.h"
#include "tables.h"

static void print_round_note(void)
{
    print_fastest(SEASON.fastest_driver, SEASON.fastest_lap);
}

static void print_round(uint8_t driver)
{
    print(SEASON.place[driver] == RETIRED ? "  Retired        " : "                 ");
    if (round_points[driver])
        print_padded(round_points[driver], 4);
}

void show_round(void)
{
    show_table(SEASON.order, "Round result", "                  Pts", print_round,
               print_round_note);
}

static void print_standing(uint8_t driver)
{
    print_padded(SEASON.wins[driver], 11);
    print_padded(SEASON.points[driver], 9);
}

static void print_rounds_run(void)
{
    if (!SEASON.round)
        return;
    print("After round ");
    print_number(SEASON.round);
}

uint8_t show_standings(void)
{
    uint8_t standings[CARS];

    season_standings(standings);
    return show_table(standings, SEASON.stage == STAGE_OVER ? "Final standings" : "Standings",
                      "       Wins   Points", print_standing, print_rounds_run);
}
