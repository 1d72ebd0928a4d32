/* The disc's circuits. */
#ifndef CARDS_H
#define CARDS_H

#include "kept.h"
#include "target.h"

struct cards {
    uint8_t count;
    struct circuit_card card[MAX_CIRCUITS];
};

extern struct cards cards;

/* The circuit in hand. */
extern const struct circuit_card *card;
IN_ZERO_PAGE("card")
extern struct logbook *logbook;
IN_ZERO_PAGE("logbook")

/* One of a card's two-byte numbers. */
uint16_t card_number(const uint8_t *bytes);

/* Returns a disc error. */
uint8_t cards_load(void);
void cards_choose(uint8_t circuit);

/* Changes if any circuit's layout or place on the disc does. */
const struct layout *cards_calendar(void);

#define CARD_LAYOUT(card) ((const struct layout *)(card)->layout)

uint8_t layout_matches(const struct layout *saved, const struct layout *real);

#endif
