#include "tables.h"

#include "front/season/classify.h"
#include "front/season/drivers.h"
#include "front/season/laps.h"
#include "front/storage/cards.h"
#include "front/storage/edition.h"
#include "front/ui/keyboard.h"
#include "front/ui/livery.h"
#include "front/ui/screen.h"
#include "front/ui/tunes.h"
#include "replay_offer.h"
#include "saving.h"

#define HEADS_ROW        2
#define FIRST_DRIVER_ROW 3
#define FIGURE_COLUMN    20

/* The table being shown, and the row being drawn. */
BEGIN_ZERO_PAGE
static const uint8_t *order;
static const uint8_t *points;
static uint8_t place;
END_ZERO_PAGE

static uint8_t player_has_won, has_replay;

uint8_t show_table(const struct table *table, const uint8_t *drivers)
{
    order = drivers;
    do {
        page(table->heading);
        at(FIGURE_COLUMN - 1, HEADS_ROW);
        print(GREEN);
        print(table->heads);
        for (place = 0; place < CARS; ++place) {
            uint8_t driver = order[place];
            line(FIRST_DRIVER_ROW + place);
            print_livery(driver);
            print(driver_is_player(driver) ? YELLOW : place & 1 ? CYAN : WHITE);
            print_padded(place + 1, 2);
            put(' ');
            print(driver_name(driver));
            at(FIGURE_COLUMN, FIRST_DRIVER_ROW + place);
            table->print_figures(driver);
        }
        print_line(NOTE_ROW, GREEN);
        table->print_note();
    } while (autosave());
    note_unsaved();
    hint("RETURN" WHITE "go on" CYAN "ESCAPE" WHITE "back");
    if (player_has_won)
        play_fanfare();
    player_has_won = 0;
    if (!has_replay)
        return wait_for_yes();
    has_replay = 0;
    offer_replay();
    return 1;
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
        print_time(lap - best_lap[order[0]], 10, '+');
}

uint8_t show_grid(const uint8_t *grid)
{
    static struct table table = {"Starting grid", NULL, print_qualifying, print_circuit};

    table.heads = best_lap[0] ? "      Lap       Gap" : "";
    return show_table(&table, grid);
}

static void print_race(uint8_t driver)
{
    uint8_t laps_down = race_laps[order[0]] - race_laps[driver];

    /* The computer drove the other players' cars, so their figures would be nobody's. */
    if (is_stand_in(driver)) {
        print(" Stand-in");
        return;
    }
    if (has_retired(driver)) {
        print(driver == outing.player && outing.end == END_CRASHED ? "  Crashed" : "  Retired");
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
        print_padded(points[driver], 3);
}

static void print_lap_note(const char *label, uint8_t driver, uint16_t lap)
{
    if (lap == NO_LAP_TIME)
        return;
    print(label);
    print(WHITE);
    print_lap(lap);
    put(' ');
    print(driver_name(driver));
}

void print_fastest(uint8_t driver, uint16_t lap)
{
    print_lap_note("Fastest lap", driver, lap);
}

static void print_race_note(void)
{
    uint8_t fastest = fastest_driver();

    if (broke_record) {
        at(2, HEADS_ROW);
        print(MAGENTA FLASH "New lap record" STEADY);
        at(1, NOTE_ROW);
    }
    if (points && SEASON.fastest_lap != NO_LAP_TIME) {
        /* A quicker lap by a driver who retired scores nothing. */
        if (best_lap[fastest] < SEASON.fastest_lap)
            print_lap_note("Point for lap", SEASON.fastest_driver, SEASON.fastest_lap);
        else
            print_fastest(SEASON.fastest_driver, SEASON.fastest_lap);
        return;
    }
    if (driver_is_player(PLAYER_CAR(1))) {
        print("Each player's own race is what counts");
        return;
    }
    print_fastest(fastest, best_lap[fastest]);
}

void show_race(const uint8_t *points_won)
{
    static struct table table = {"Race result", NULL, print_race, print_race_note};

    points = points_won;
    if (outing.finished[outing.order[0]])
        table.heads = points ? "     Time   Best Pts" : "     Time    Best";
    else
        table.heads = points ? "   Likely   Best Pts" : "   Likely    Best";
    player_has_won = outing.order[0] == outing.player;
    has_replay = RUNS_BANK_EDITION && outing.mode == MODE_RACE;
    show_table(&table, outing.order);
}
