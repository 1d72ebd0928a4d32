/* For asm/core/clocks.s. */
#include "race/rules/board.h"

uint16_t race_clock;
