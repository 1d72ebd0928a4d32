#include "records.h"

#include "front/outing/circuit_page.h"
#include "front/season/laps.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

#define FIRST_CLASS_COLUMN 16

static void wait_to_go_back(void)
{
    hint("ESCAPE" WHITE "back");
    wait_for_yes();
}

void show_records(void)
{
    uint8_t i, medals;

    page("Lap records");
    for (i = 0; i < cards.count; ++i) {
        uint8_t row = cards.count < 8 ? 3 + i * 3 : 4 + i * 2;

        cards_choose(i);
        at(2, row);
        print(CYAN);
        print(card->name);
        print("\n    " YELLOW);
        print_lap(logbook->record);
        print(" " WHITE);
        print(name_text(&logbook->holder));
        at(31, row + 1);
        medals = medals_for(logbook->record);
        if (medals)
            print_medal(medals - 1);
    }
    wait_to_go_back();
}

void show_titles(const struct champion *champion, uint8_t left)
{
    uint8_t row = 3, rival_class;

    page("Titles");
    if (left) {
        at(FIRST_CLASS_COLUMN - 2, 2);
        print(GREEN "Novice Amateur  Pro   Ace");
    } else {
        at(2, 8);
        print(WHITE "Nobody has won a championship yet.\n\n" GREEN
                    "There is a title in each class:\n" GREEN
                    "Novice, Amateur, Professional, Ace.");
    }
    for (; left; --left, ++champion, ++row) {
        print_line(row, row & 1 ? " " WHITE : " " CYAN);
        print(name_text(&champion->name));
        for (rival_class = 0; rival_class < CLASSES; ++rival_class) {
            at(FIRST_CLASS_COLUMN + rival_class * 20 / 3, row);
            print(champion->classes >> rival_class & 1 ? YELLOW "WON" : BLUE " -");
        }
    }
    wait_to_go_back();
}
