/* cc65 indexes an array well only when the value is already to hand in zero page, so values pass
 * through these on their way to the next few statements. Any call may change them. */
#ifndef SCRATCH_H
#define SCRATCH_H

#include "target.h"

extern uint8_t scratch;
IN_ZERO_PAGE("scratch")
extern uint16_t scratch_word;
IN_ZERO_PAGE("scratch_word")

#endif
