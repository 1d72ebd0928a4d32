/* Grids, results, standings and records. */
#include "tables.h"

#include "drive.h"
#include "front/season/classify.h"
#include "front/season/season.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"
#include "notices.h"

#define HEADS_ROW     2
#define FIGURE_COLUMN 18

/* The table being shown, and the row being drawn. */
BEGIN_ZERO_PAGE
static const uint8_t *order;
static const uint8_t *points;
static uint8_t place;
END_ZERO_PAGE

/* In one player's race, the other players' cars go by the names of the rivals who stood in. */
static uint8_t showing_race;

static uint8_t is_player(uint8_t who)
{
    if (kept.errand == ERRAND_SEASON && !showing_race)
        return season_is_player(who);
    return who == outing.player;
}

const char *driver_name(uint8_t who)
{
    if (!is_player(who))
        return rival_name(who);
    return name_text(kept.errand == ERRAND_SEASON ? &SEASON.names[PLAYER_CAR(who)]
                                                  : &SETTINGS.driver);
}

uint8_t show_table(const uint8_t *drivers, const char *heading, const char *heads,
                   void (*print_figures)(uint8_t driver), void (*print_note)(void))
{
    order = drivers;
    do {
        page(heading);
        at(FIGURE_COLUMN - 1, HEADS_ROW);
        print(GREEN);
        print(heads);
        for (place = 0; place < CARS; ++place) {
            uint8_t driver = order[place];
            print_line(HEADS_ROW + 1 + place, is_player(driver) ? YELLOW
                                              : place & 1       ? CYAN
                                                                : WHITE);
            print_padded(place + 1, 2);
            put(' ');
            print(driver_name(driver));
            at(FIGURE_COLUMN, HEADS_ROW + 1 + place);
            print_figures(driver);
        }
        print_line(NOTE_ROW, GREEN);
        print_note();
    } while (autosave());
    note_unsaved();
    hint("RETURN" WHITE "go on" CYAN "ESCAPE" WHITE "back");
    return wait_for_yes();
}

static void print_circuit(void)
{
    print(card->name);
}

static void print_qualifying(uint8_t driver)
{
    uint16_t lap = best_lap[driver];

    if (!lap)
        return;
    print("  ");
    print_lap(lap);
    if (place && lap != NO_LAP_TIME)
        print_time(lap - best_lap[order[0]], 11, '+');
}

uint8_t show_grid(const uint8_t *grid)
{
    return show_table(grid, "Starting grid", best_lap[0] ? "      Lap        Gap" : "",
                      print_qualifying, print_circuit);
}

static void print_race(uint8_t driver)
{
    uint8_t laps_down = race_laps[order[0]] - race_laps[driver];

    if (has_retired(driver)) {
        print("  Retired");
    } else if (!place) {
        print_time(race_time[driver], 9, 0);
    } else if (laps_down) {
        print(laps_down == 1 ? "   +" : laps_down < 10 ? "  +" : " +");
        print_number(laps_down);
        print(laps_down == 1 ? " lap" : " laps");
    } else {
        print_time(race_time[driver] - race_time[order[0]], 9, '+');
    }
    put(' ');
    print_lap(best_lap[driver]);
    if (points && points[driver])
        print_padded(points[driver], 4);
}

void print_fastest(uint8_t who, uint16_t lap)
{
    if (lap == NO_LAP_TIME)
        return;
    print("Fastest lap" WHITE);
    print_lap(lap);
    put(' ');
    print(driver_name(who));
}

static void print_race_note(void)
{
    uint8_t fastest = order[0], i;

    if (broke_record) {
        at(0, HEADS_ROW);
        print(MAGENTA FLASH "New lap record" STEADY);
        at(1, NOTE_ROW);
    }
    if (points) {
        print_fastest(SEASON.fastest_driver, SEASON.fastest_lap);
        return;
    }
    for (i = 1; i < CARS - player_retired(); ++i)
        if (best_lap[order[i]] < best_lap[fastest])
            fastest = order[i];
    print_fastest(fastest, best_lap[fastest]);
}

void show_race(const uint8_t *points_won)
{
    points = points_won;
    showing_race = 1;
    show_table(outing.order, "Race result", points ? "     Time    Best Pts" : "     Time    Best",
               print_race, print_race_note);
    showing_race = 0;
}
