#include "save_pages.h"

#include "front/save/save.h"
#include "front/save/shelf.h"
#include "front/save/slot.h"
#include "front/save/upgrade.h"
#include "front/storage/disc.h"
#include "front/storage/names.h"
#include "front/ui/keyboard.h"
#include "front/ui/os.h"
#include "front/ui/screen.h"
#include "notices.h"

/* Long enough for the drive to stop, after which DFS reads the catalogue afresh. */
#define DRIVE_STOP_FIELDS 250

void load_save(void)
{
    uint8_t error;

    do {
        error = save_load();
        if (error == DISC_OLDER)
            error = upgrade_load();
        if (error == DISC_DAMAGED) {
            tell("Damaged save",
                 kept.save_count ? "One of the two saves on the disc is\ndamaged, so the other "
                                   "has been loaded."
                                 : "The save on the disc is damaged,\nso the game starts anew.");
            --kept.state_crc; /* so that it is mended */
            return;
        }
    } while (error && cannot_load("SAVE", error));
    kept.save_problem = error;
}

static uint8_t upgrade_and_store(void)
{
    uint8_t error = upgrade_store(), fields;

    if (error)
        return error;
    for (fields = file_is_short ? DRIVE_STOP_FIELDS : 0; fields; --fields)
        osbyte(OS_WAIT_FOR_FIELD, 0, 0);
    error = save_store(0);
    return error == DISC_OLDER ? DISC_NOT_WRITTEN : error;
}

static uint8_t agree_to_loss(void)
{
    page("The save is full");
    at(3, 8);
    print(loss.record ? "To save, the game must forget the\noldest circuit that is neither ours\n"
                        "nor on this disc. Its record is:\n\n"
                      : "To save, the game must forget the\ntitles of its oldest champion:\n\n");
    if (loss.record)
        print_lap(loss.record);
    print(YELLOW);
    print(name_text(&loss.name));
    hint("RETURN" WHITE "forget it" CYAN "ESCAPE" WHITE "do not save");
    return wait_for_yes();
}

uint8_t store_save(uint8_t may_ask)
{
    uint8_t error = save_store(0), losses = 0;

    if (error == DISC_OLDER)
        error = upgrade_and_store();
    while (error == DISC_CROWDED && may_ask && agree_to_loss()) {
        hint("Saving");
        error = save_store(++losses);
    }
    return error;
}
