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

uint8_t layout_matches(const struct layout *saved, const struct layout *real)
{
    return saved->low == real->low && (saved->high == real->high || !saved->high);
}

/* Of each circuit's layout, the word at an offset. */
static uint16_t crc_of_halves(uint8_t offset)
{
    uint16_t halves[MAX_CIRCUITS];
    uint8_t i;

    for (i = 0; i < cards.count; ++i)
        halves[i] = card_number(cards.card[i].layout + offset);
    return crc16(halves, i * sizeof *halves);
}

const struct layout *cards_calendar(void)
{
    static struct layout calendar;

    calendar.low = crc_of_halves(0);
    calendar.high = crc_of_halves(2) | 1;
    return &calendar;
}
