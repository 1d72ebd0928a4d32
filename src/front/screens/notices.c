#include "notices.h"

#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/overlays.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

#define TEXT_ROW 8

uint8_t overlay_in_use;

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
    ask(heading, text, "RETURN" WHITE "go on");
}

void explain(const char *heading, const char *file, uint8_t error)
{
    start_notice(heading, "RETURN" WHITE "try again" CYAN "ESCAPE" WHITE "carry on");
    switch (error) {
    case DISC_SWAPPED:
        print("This is not the disc that the game\nwas started from. Put that one back.");
        return;
    case DISC_NEWER:
        print("The save on this disc is from a newer\nChicane, so it will be left as it is.");
        return;
    case DISC_NO_ROOM:
        print("This SAVE needs more room. Copy it\nover the SAVE of a new Chicane disc.");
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

uint8_t cannot_load(const char *file, uint8_t error)
{
    explain("Cannot load", file, error);
    return wait_for_yes();
}

uint8_t need_overlay(uint8_t overlay)
{
    uint8_t error;

    while ((error = overlay_load(overlay)) != DISC_OK)
        if (!cannot_load(disc_file.name, error))
            return 0;
    overlay_in_use = overlay;
    return 1;
}

void insist_on_overlay(uint8_t overlay)
{
    while (!need_overlay(overlay))
        continue;
}

uint8_t report_fault(void)
{
    static char circuit_file[] = "C1";

    circuit_file[1] = circuit_digit;
    return cannot_load(kept.fault_file ? engine_file_name(kept.fault_file)
                                       : (const char *)circuit_file,
                       kept.fault);
}
