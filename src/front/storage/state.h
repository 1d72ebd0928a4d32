/* What kept.state starts as, and whether it has changed. */
#ifndef STATE_H
#define STATE_H

#include "kept.h"

#define DEFAULT_STICK_GAIN 72

extern const struct settings default_settings;

/* Whether kept.state differs from what was last loaded or offered to the disc. */
uint8_t save_is_due(void);

/* Notes that it has just been loaded or offered. */
void state_settle(void);

#endif
