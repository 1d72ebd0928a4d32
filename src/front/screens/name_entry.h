/* Typing a name, or spelling it with the joystick. */
#ifndef NAME_ENTRY_H
#define NAME_ENTRY_H

#include "front/storage/kept.h"

/* Edits a name on the page that is showing. Returns 0 for ESCAPE. */
uint8_t enter_name(struct name *name, uint8_t row);

#endif
