#include "circuit_page.h"

#include <string.h>

#include "controls.h"
#include "front/season/laps.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/storage/set_up.h"
#include "front/ui/screen.h"
#include "setup.h"

#define MAP_ROW    2
#define GOLD_ROW   5
#define RECORD_ROW 9
#define TRADE_ROW  (NOTE_ROW - 3)

void show_gearing(uint8_t gearing)
{
    print_number(gearing + 1);
}

void print_medal(uint8_t medal)
{
    static const char *const names[MEDALS] = {RED "Bronze", WHITE "Silver", YELLOW "Gold  "};

    print(names[medal]);
}

static void draw_map(void)
{
    uint8_t row;

    for (row = MAP_ROW; row < MAP_ROW + CIRCUIT_MAP_ROWS; ++row)
        print_line(row, outing.weather == WEATHER_WET ? CYAN_DOTS : GREEN_DOTS);
    at(1, MAP_ROW);
    draw(card->map[0], CIRCUIT_MAP_COLUMNS, CIRCUIT_MAP_ROWS);
    at(1 + card->start_column, MAP_ROW + card->start_row);
    put('S');
}

static void draw_times(void)
{
    uint8_t medal = MEDALS, held = medals_for(logbook->record);

    at(PANEL_COLUMN, GOLD_ROW - 1);
    if (outing.weather == WEATHER_WET)
        print(GREEN "For dry laps only");
    at(PANEL_COLUMN, GOLD_ROW);
    while (medal--) {
        print_medal(medal);
        put(' ');
        print_lap(medal_time(medal));
        print(medal < held ? GREEN "won\n" : "\n");
    }
    at(PANEL_COLUMN, RECORD_ROW);
    print(CYAN "Record" WHITE);
    print_lap(logbook->record);
    if (latest_lap && broke_record)
        print(MAGENTA "new");
    print("\n" WHITE);
    print(name_text(&logbook->holder));
    if (latest_lap) {
        print("\n" CYAN "Latest" WHITE);
        print_lap(latest_lap);
    }
}

void show_trade(void)
{
    uint8_t grip = setup_grip();

    at(SIDE_COLUMN, TRADE_ROW);
    print(GREEN "Top speed" WHITE);
    print_padded(setup_top_speed(), 3);
    print("mph\n" GREEN "Grip     " WHITE);
    print_number(grip / 10);
    put('.');
    print_number(grip % 10);
    print("g\n");
    clear(COLUMNS - SIDE_COLUMN);
    if (set_up_pack() == set_up_usual()) {
        print(GREEN "As advised");
    } else {
        print(GREEN "Advised" WHITE);
        print_number(card->targets.wing[outing.weather]);
        put(' ');
        print_number(card->targets.wing[outing.weather]);
        put(' ');
        show_gearing(card->targets.gearing[outing.weather]);
    }
}

static void remind_key(uint8_t key, const char *use)
{
    print(GREEN);
    print_key(SETTINGS.keys[key]);
    print(use);
}

void show_circuit(struct menu *menu)
{
    menu_draw(menu);
    draw_map();
    at(strlen(card->name) < COLUMNS - PANEL_COLUMN ? PANEL_COLUMN
                                                   : COLUMNS - 1 - CIRCUIT_NAME_LENGTH,
       MAP_ROW);
    print(YELLOW);
    print(card->name);
    at(PANEL_COLUMN, MAP_ROW + 1);
    print(CYAN);
    print_number(card_number(card->metres));
    print(" m");
    draw_times();
    show_trade();

    /* Four long key names would run on into the hint, which is drawn afterwards. */
    print_line(NOTE_ROW, "  ");
    remind_key(KEY_LEFT, "");
    remind_key(KEY_RIGHT, WHITE "steer ");
    remind_key(KEY_THROTTLE, WHITE "go ");
    remind_key(KEY_BRAKE, WHITE "brake");
    menu_hint();
}
