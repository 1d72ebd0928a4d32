#include "cards.h"

#include <string.h>

#include "disc.h"

struct cards cards;
BEGIN_ZERO_PAGE
const struct circuit_card *card;
struct logbook *logbook;
END_ZERO_PAGE

uint16_t card_number(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

uint8_t cards_load(void)
{
    disc_file.name = "CARDS\r";
    disc_file.address = &cards;
    disc_file.length = sizeof cards;
    return disc_load();
}

void cards_choose(uint8_t circuit)
{
    card = &cards.card[circuit];
    logbook = &LOGBOOKS[circuit];
    circuit_digit = '1' + circuit;
    memcpy(&outing.rival_form, &card->targets.rival_form, sizeof outing.rival_form);
}

uint16_t cards_calendar(void)
{
    uint16_t layouts[MAX_CIRCUITS];
    uint8_t i;

    for (i = 0; i < cards.count; ++i)
        layouts[i] = card_number(cards.card[i].layout);
    return crc16(layouts, i * sizeof *layouts);
}
