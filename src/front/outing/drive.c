#include "drive.h"

#include <stdlib.h>
#include <string.h>

#include "controls.h"
#include "front/save/ghosts.h"
#include "front/season/drivers.h"
#include "front/season/laps.h"
#include "front/season/sheet.h"
#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/edition.h"
#include "front/storage/rewind.h"
#include "front/ui/keyboard.h"
#include "front/ui/os.h"
#include "front/ui/screen.h"
#include "signs.h"

#define FIRST_MASTER 3 /* as OS_MACHINE numbers them */
#define COMPACT      5
#define ADC_MODEL_B  0xC0
#define ADC_MASTER   0x18

static void describe_controls(void)
{
    uint8_t machine = osbyte(OS_MACHINE, 1, 0);

    outing.volume = (outing.volume & MUTED) | SETTINGS.volume;
    memcpy(outing.keys, SETTINGS.keys, DRIVING_KEYS);
    outing.use_joystick = SETTINGS.use_joystick && stick_is_present;
    outing.adc_low = machine == COMPACT        ? SWITCHED_STICK
                     : machine >= FIRST_MASTER ? ADC_MASTER
                                               : ADC_MODEL_B;
    memcpy(outing.stick_centre, SETTINGS.stick_centre, 2);
    memcpy(outing.stick_gain, SETTINGS.stick_gain, 2);
}

static void name_cars(void)
{
    uint8_t driver, i;

    for (driver = 0; driver < CARS; ++driver) {
        const char *tag = driver_tag(driver);
        for (i = 0; i < TAG_LETTERS; ++i)
            outing.tags[i][driver] = tag[i];
    }
}

void prepare_outing(uint8_t mode)
{
    static const char *const headings[] = {"Practice", "Qualifying", "Race", "Demonstration",
                                           "Link race"};

    outing.mode = mode;
    outing.end = END_NONE;
    outing.may_restart =
        mode == MODE_PRACTICE || (mode == MODE_RACE && kept.errand == ERRAND_QUICK_RACE);
    describe_controls();
    name_cars();
    find_tape();
    set_lap_to_beat();
    if (mode == MODE_QUALIFYING)
        open_sheet();
    if (mode == MODE_DEMO) {
        /* The first demonstration is always the same race, whatever the settings. */
        outing.use_joystick = 0;
        ++outing.seed[0];
    } else {
        outing.seed[0] = rand();
        outing.seed[1] = rand();
    }

    page(headings[mode]);
    show_controls();
    show_signs();
    hint("Loading" WHITE);
    print(card->name);
    if (OUTING_HAS_GHOST && ghost_load())
        print_line(NOTE_ROW, " " RED "The ghost's file cannot be read");
    osbyte(OS_FLUSH_ALL, 0, 0);
}

void drive(uint8_t mode)
{
    prepare_outing(mode);
    launch(card_number(card->checksum));
}
