/* What the menus show of a circuit. */
#ifndef CARD_H
#define CARD_H

#include "compile.h"

void make_card(struct circuit_card *card, const struct plan *plan, const struct compiled *compiled);

#endif
