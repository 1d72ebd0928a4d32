#include "standings.h"

#include "front/screens/tables.h"
#include "front/season/drivers.h"
#include "front/season/round.h"
#include "front/season/season.h"
#include "front/ui/screen.h"

void print_place(uint8_t finish)
{
    static const char endings[][3] = {"st", "nd", "rd", "th"};
    uint8_t place = PLACE_OF(finish);

    print_padded(place + 1, 2);
    print(endings[place < 3 ? place : 3]);
}

/* A player's row has what ranks them: the place in their own race, and then its time. */
static void print_round(uint8_t driver)
{
    uint8_t finish = SEASON.finish[driver];

    if (finish >= FINISH_RETIRED) {
        print(finish == FINISH_CRASHED ? "  Crashed        " : "  Retired        ");
    } else if (driver_is_player(driver)) {
        print_place(finish);
        print(finish & FINISH_LAPPED ? " est" : " in ");
        print_time(season_race_time(driver), 9, 0);
    } else {
        print("                 ");
    }
    if (round_points[driver])
        print_padded(round_points[driver], 3);
}

static void print_round_note(void)
{
    print_fastest(SEASON.fastest_driver, SEASON.fastest_lap);
}

void show_round(void)
{
    static const struct table table = {"Round result", "In own race      Pts", print_round,
                                       print_round_note};

    show_table(&table, SEASON.order);
}

static void print_standing(uint8_t driver)
{
    print_padded(SEASON.wins[driver], 10);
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
    static struct table table = {NULL, "      Wins   Points", print_standing, print_rounds_run};
    uint8_t standings[CARS];

    season_standings(standings);
    table.heading = SEASON.stage == STAGE_OVER ? "Final standings" : "Standings";
    return show_table(&table, standings);
}
