#include "records.h"

#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

void show_records(void)
{
    uint8_t i;

    page("Lap records");
    for (i = 0; i < cards.count; ++i) {
        cards_choose(i);
        at(2, cards.count < 8 ? 3 + i * 3 : 4 + i * 2);
        print(CYAN);
        print(card->name);
        print("\n    " YELLOW);
        print_lap(logbook->record);
        print(" " WHITE);
        print(name_text(&logbook->holder));
    }
    hint("ESCAPE" WHITE "back");
    wait_for_yes();
}
