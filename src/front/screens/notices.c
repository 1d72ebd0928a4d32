#include "notices.h"

#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/overlays.h"
#include "front/storage/save.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

#define TEXT_ROW 8

static const char go_on[] = "RETURN" WHITE "go on";
static const char retry[] = "RETURN" WHITE "try again" CYAN "ESCAPE" WHITE "carry on";

static void start_notice(const char *heading, const char *choices)
{
    page(heading);
    hint(choices);
    at(3, TEXT_ROW);
}

uint8_t ask(const char *heading, const char *text, const char *choices)
{
    start_notice(heading, choices);
    print(text);
    return wait_for_yes();
}

void tell(const char *heading, const char *text)
{
    ask(heading, text, go_on);
}

static void print_problem(const char *file, uint8_t error)
{
    switch (error) {
    case DISC_SWAPPED:
        print("This is not the disc that the game\nwas started from. Put that one back.");
        return;
    case DISC_NEWER:
        print("The save on this disc is from a newer\nChicane, so it will be left as it is.");
        return;
    case DISC_ABSENT:
        print("There is no disc in the drive.");
        return;
    case DISC_PROTECTED:
    case DISC_READ_ONLY_FILE:
    case DISC_NOT_WRITTEN:
        print("The disc is write-protected.");
        return;
    }
    print("The file ");
    while (*file > ' ')
        put(*file++);
    if (error == DISC_NOT_FOUND)
        print(" is missing.");
    else if (error == DISC_LOCKED)
        print(" is locked.");
    else if (error == DISC_DAMAGED || error == DISC_TOO_LONG)
        print(" is damaged.");
    else
        print(" cannot be reached.");
    print("\nIs the Chicane disc in the drive?");
}

static uint8_t has_same_circuits(void)
{
    uint8_t i;

    for (i = 0; i < MAX_CIRCUITS; ++i)
        if (LOGBOOKS[i].layout != (i < cards.count ? card_number(cards.card[i].layout) : 0))
            return 0;
    return 1;
}

static void load_save(void)
{
    uint8_t error;

    while ((error = save_load()) != DISC_OK) {
        if (error == DISC_DAMAGED) {
            tell("Damaged save",
                 kept.save_count ? "One of the two saves on the disc is\ndamaged, so the other "
                                   "has been loaded."
                                 : "The save on the disc is damaged,\nso the game starts anew.");
            --kept.state_crc; /* so that it is mended */
            return;
        }
        start_notice("Cannot load", retry);
        print_problem("SAVE", error);
        if (!wait_for_yes())
            break;
    }
    kept.save_problem = error;
}

void open_disc(void)
{
    for (;;) {
        uint8_t error = cards_load();
        if (!error && kept.errand != ERRAND_NONE && !has_same_circuits())
            error = DISC_SWAPPED;
        if (!error)
            break;
        start_notice("Cannot load", "RETURN" WHITE "try again");
        print_problem("CARDS", error);
        wait_for_yes();
    }
    if (kept.errand == ERRAND_NONE)
        load_save();
}

uint8_t need_overlay(uint8_t overlay)
{
    uint8_t error;

    while ((error = overlay_load(overlay)) != DISC_OK) {
        start_notice("Cannot load", retry);
        print_problem(disc_file.name, error);
        if (!wait_for_yes())
            return 0;
    }
    return 1;
}

void note_unsaved(void)
{
    if (kept.save_problem)
        print_line(NOTE_ROW, "  " RED "Not saved: see Save now in Options");
}

/* Returns whether it showed a page. */
static uint8_t save_explaining(uint8_t known_problem)
{
    uint8_t shown = 0;

    for (;;) {
        hint("Saving");
        kept.save_problem = save_store();
        if (!kept.save_problem || kept.save_problem == known_problem)
            return shown;
        known_problem = DISC_OK;
        shown = 1;
        start_notice("Not saved", retry);
        print_problem("SAVE", kept.save_problem);
        print("\n\nYou can play on. Nothing is lost\nuntil you switch off or press BREAK.");
        if (!wait_for_yes())
            return shown;
    }
}

uint8_t autosave(void)
{
    return save_is_due() && save_explaining(kept.save_problem);
}

void save_now(void)
{
    save_explaining(DISC_OK);
}

uint8_t report_fault(void)
{
    static char circuit_file[] = "C1";

    circuit_file[1] = circuit_digit;
    start_notice("Cannot load", retry);
    print_problem(kept.fault_file ? engine_file_name(kept.fault_file) : (const char *)circuit_file,
                  kept.fault);
    return wait_for_yes();
}
