#include "scratch.h"

BEGIN_ZERO_PAGE
uint8_t scratch;
uint16_t scratch_word;
END_ZERO_PAGE
