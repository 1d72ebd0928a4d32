#include "saving.h"

#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/edition.h"
#include "front/storage/overlays.h"
#include "front/storage/state.h"
#include "front/ui/keyboard.h"
#include "front/ui/menu.h"
#include "front/ui/screen.h"
#include "notices.h"
#include "save_pages.h"

void open_disc(void)
{
    uint8_t error;

    for (;;) {
        error = cards_load();
        if (!error && !layout_matches(&kept.calendar, cards_calendar()) &&
            kept.errand != ERRAND_NONE)
            error = DISC_SWAPPED;
        if (!error)
            break;
        explain("Cannot load", "CARDS", error);
        hint("RETURN" WHITE "try again");
        wait_for_yes();
    }
    if (kept.errand == ERRAND_NONE) {
        kept.calendar = *cards_calendar();
        find_bank();
        insist_on_overlay(OVERLAY_STORAGE);
        load_save();
    }
}

void note_unsaved(void)
{
    if (kept.save_problem)
        print_line(NOTE_ROW, "  " RED "Not saved: see Save now in Options");
}

static void save_explaining(uint8_t known_problem)
{
    for (;;) {
        uint8_t error;

        kept.waiting = 0;
        hint("Saving");
        error = overlay_load(OVERLAY_STORAGE);
        if (!error)
            error = store_save(known_problem != DISC_CROWDED);
        state_settle();
        kept.save_problem = error;
        if (!error || error == known_problem || error == DISC_CROWDED)
            break;
        known_problem = DISC_OK;
        explain("Not saved", disc_file.name, error);
        print("\n\nYou can play on. Nothing is lost\nuntil you switch off or press BREAK.");
        if (!wait_for_yes())
            break;
    }
    if (overlay_in_use)
        insist_on_overlay(overlay_in_use);
}

uint8_t autosave(void)
{
    uint8_t pages_before = pages_shown;

    if (save_is_due())
        save_explaining(kept.save_problem);
    return pages_shown != pages_before;
}

void save_now(void)
{
    save_explaining(DISC_OK);
}

uint8_t choose(void (*draw_page)(void))
{
    uint8_t choice;

    while ((choice = menu_wait()) == MENU_IDLE) {
        if (!save_is_due())
            continue;
        if (autosave())
            draw_page();
        note_unsaved();
        menu_hint();
    }
    return choice;
}
