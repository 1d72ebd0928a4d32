#include "rewind.h"

#include <string.h>

#include "edition.h"
#include "replay.h"

static uint8_t paged_rom;

void open_bank(void)
{
    paged_rom = page_in(kept.bank);
}

void close_bank(void)
{
    page_in(paged_rom);
}

void find_tape(void)
{
    uint16_t banks;
    uint8_t bank, count = 0;

    if (!RUNS_BANK_EDITION)
        return;
    banks = free_banks();
    open_bank();
    replay.banks[0] = kept.bank;
    for (bank = 0; banks; ++bank, banks >>= 1) {
        if ((uint8_t)banks & 1 && bank != kept.bank) {
            ++count;
            replay.banks[count] = bank;
        }
    }
    replay.banks[count + 1] = NO_BANK;
    close_bank();
}

void keep_or_rewind_state(void)
{
    if (!RUNS_BANK_EDITION)
        return;
    open_bank();
    if (outing.mode == MODE_REPLAY) {
        memcpy(&kept.state, replay.state, sizeof kept.state);
    } else if (outing.mode == MODE_RACE) {
        memcpy(replay.state, &kept.state, sizeof kept.state);
        replay.results = outing;
    }
    close_bank();
}

void fetch_outing(const void *from, uint16_t bytes)
{
    uint8_t volume = outing.volume;

    open_bank();
    memcpy(&outing, from, bytes);
    close_bank();
    outing.volume = volume;
}
