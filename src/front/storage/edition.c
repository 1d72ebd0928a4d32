#include "edition.h"

#include "disc.h"

/* With no room to load it in, this only looks in the catalogue. */
static uint8_t disc_has_bank_edition(void)
{
    disc_file.name = "BANK\r";
    disc_file.length = 0;
    return disc_read() == DISC_TOO_LONG;
}

void find_bank(void)
{
    uint16_t banks = free_banks();

    kept.bank = NO_BANK;
    if (!banks || !disc_has_bank_edition())
        return;
    for (kept.bank = 0; !(banks & 1); banks >>= 1)
        ++kept.bank;
}
