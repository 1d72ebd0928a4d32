/* The sound's one switch. cockpit.h has its routines. */
#ifndef SOUND_H
#define SOUND_H

#include <stdint.h>

extern uint8_t sound_muted; /* 0, or SILENT */

#endif
