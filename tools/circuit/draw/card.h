/* What the menus show of a circuit. */
#ifndef CARD_H
#define CARD_H

#include "compile/compile.h"

/* The number is the circuit's place on the disc, from 1. */
void make_card(struct circuit_card *card, int number, const struct plan *plan,
               const struct compiled *compiled);

#endif
