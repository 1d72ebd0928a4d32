#include "quick_results.h"

#include "circuit_page.h"
#include "front/screens/name_entry.h"
#include "front/screens/saving.h"
#include "front/screens/tables.h"
#include "front/season/classify.h"
#include "front/season/laps.h"
#include "front/storage/cards.h"
#include "front/ui/tunes.h"

void sign_record(void)
{
    struct name name;

    name = SETTINGS.driver;
    page("New lap record");
    print_line(5, "  " CYAN);
    print(card->name);
    print_line(7, " " YELLOW TALL);
    print_lap(logbook->record);
    if (won_medal) {
        print("  ");
        print_medal(medals_for(logbook->record) - 1);
        play_fanfare();
    }
    repeat_row(7);
    if (enter_name(&name, 11)) {
        logbook->holder = name;
        SETTINGS.driver = name;
    }
}

uint8_t show_quick_results(void)
{
    if (outing.mode == MODE_QUALIFYING) {
        take_timed_laps();
        sort_drivers(outing.grid, CARS, best_lap);
        autosave();
    } else {
        classify_race();
        show_race(NULL);
    }
    if (broke_record)
        sign_record();
    return outing.mode == MODE_QUALIFYING && show_grid(outing.grid);
}
