#include "replay_offer.h"

#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/rewind.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"
#include "replay.h"

#define LOWER_CASE 0x20

void watch_replay(void)
{
    fetch_outing(replay.start, sizeof replay.start);
    outing.mode = MODE_REPLAY;
    hint("Loading" WHITE "ESCAPE will bring you back");
    launch(card_number(card->checksum));
}

static void hint_at_replay(void)
{
    uint16_t seconds;
    uint8_t is_cut_short;

    open_bank();
    seconds = replay.seconds;
    is_cut_short = replay.is_cut_short;
    close_bank();
    hint("RETURN" WHITE "go on" CYAN "R," RIGHT_ARROW WHITE "replay");
    if (is_cut_short) {
        print(" first ");
        print_number(seconds / 60);
        seconds %= 60;
        print(seconds < 10 ? ":0" : ":");
        print_number(seconds);
    }
}

void offer_replay(void)
{
    uint8_t press;

    hint_at_replay();
    do {
        press = wait_for_press();
        if (press == PRESS_RIGHT || (press | LOWER_CASE) == 'r')
            watch_replay();
    } while (press != PRESS_RETURN && press != ' ' && press != PRESS_ESCAPE);
}
