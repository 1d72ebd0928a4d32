#include <stdlib.h>
#include <string.h>

#include "controls.h"
#include "drive.h"
#include "front/season/classify.h"
#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/names.h"
#include "front/storage/save.h"
#include "front/ui/keyboard.h"
#include "front/ui/os.h"
#include "front/ui/screen.h"

#define MAP_ROW      3
#define PANEL_COLUMN 22

#define FIRST_MASTER 3 /* as OS_MACHINE numbers them */
#define COMPACT      5
#define ADC_MODEL_B  0xC0
#define ADC_MASTER   0x18

uint8_t broke_record;

static uint16_t last_run; /* its best lap, or 0 once there is nothing to show */

void panel(uint8_t row, const char *label)
{
    at(PANEL_COLUMN, row);
    print(CYAN);
    print(label);
    print("\n" WHITE);
}

static void draw_map(void)
{
    uint8_t row;

    for (row = MAP_ROW - 1; row < MAP_ROW + CIRCUIT_MAP_ROWS; ++row)
        print_line(row, GREEN_DOTS);
    at(1, MAP_ROW);
    draw(card->map[0], CIRCUIT_MAP_COLUMNS, CIRCUIT_MAP_ROWS);
    at(1 + card->start_column, MAP_ROW + card->start_row);
    put('S');
}

static void remind_key(uint8_t key, const char *use)
{
    print(GREEN);
    print_key(SETTINGS.keys[key]);
    print(use);
}

void show_circuit(struct menu *menu)
{
    struct item *wings = menu->items + menu->count - 2;

    wings[0].value = &logbook->front_wing;
    wings[1].value = &logbook->rear_wing;
    menu_draw(menu);

    draw_map();
    at(strlen(card->name) < COLUMNS - PANEL_COLUMN ? PANEL_COLUMN
                                                   : COLUMNS - 1 - CIRCUIT_NAME_LENGTH,
       MAP_ROW - 1);
    print(YELLOW);
    print(card->name);
    panel(MAP_ROW + 1, "Length");
    print_number(card_number(card->metres));
    print(" m");
    panel(MAP_ROW + 4, last_run && broke_record ? "New lap record" : "Lap record");
    print_lap(logbook->record);
    print("\n" WHITE);
    print(name_text(&logbook->holder));
    if (last_run) {
        panel(MAP_ROW + 10, "Best of last run");
        print_lap(last_run);
        last_run = 0;
    }

    /* Four long key names would run on into the hint, which is drawn afterwards. */
    print_line(NOTE_ROW, "  ");
    remind_key(KEY_LEFT, "");
    remind_key(KEY_RIGHT, WHITE "steer ");
    remind_key(KEY_THROTTLE, WHITE "go ");
    remind_key(KEY_BRAKE, WHITE "brake");
    menu_hint();
}

static void describe_controls(void)
{
    uint8_t machine = osbyte(OS_MACHINE, 1, 0);

    outing.aids = 0;
    if (SETTINGS.engine_aid)
        outing.aids |= AID_ENGINE;
    if (SETTINGS.gear_aid)
        outing.aids |= AID_GEARS;
    if (SETTINGS.steering_aid)
        outing.aids |= AID_STEERING;
    outing.volume = (outing.volume & MUTED) | SETTINGS.volume;
    memcpy(outing.keys, SETTINGS.keys, DRIVING_KEYS);
    outing.use_joystick = SETTINGS.use_joystick && stick_is_present;
    outing.adc_low = machine == COMPACT        ? SWITCHED_STICK
                     : machine >= FIRST_MASTER ? ADC_MASTER
                                               : ADC_MODEL_B;
    memcpy(outing.stick_centre, SETTINGS.stick_centre, 2);
    memcpy(outing.stick_gain, SETTINGS.stick_gain, 2);
}

void drive(uint8_t mode)
{
    static const char *const headings[] = {"Practice", "Qualifying", "Race", "Demonstration"};

    outing.mode = mode;
    outing.end = END_NONE;
    outing.front_wing = logbook->front_wing;
    outing.rear_wing = logbook->rear_wing;
    outing.gearing = card->targets.gearing[outing.weather];
    describe_controls();
    if (mode == MODE_DEMO) {
        /* The first demonstration is always the same race, whatever the settings. */
        outing.front_wing = outing.rear_wing = DEFAULT_WING;
        outing.aids = AID_ENGINE | AID_GEARS | AID_STEERING;
        outing.use_joystick = 0;
        ++outing.seed[0];
    } else {
        outing.seed[0] = rand();
        outing.seed[1] = rand();
    }

    page(headings[mode]);
    show_controls();
    hint("Loading" WHITE);
    print(card->name);
    osbyte(OS_FLUSH_ALL, 0, 0);
    launch(card_number(card->checksum));
}

void take_best_lap(const struct name *player)
{
    uint16_t lap = timed_lap(outing.player);

    if (outing.mode != MODE_RACE)
        last_run = lap;
    broke_record = lap < logbook->record;
    if (broke_record) {
        logbook->record = lap;
        logbook->holder = *player;
    }
}
