/* Pages that are loaded when they are wanted, each over the last. mk/front.mk says which files make
 * up each overlay. Only their code and constants come and go: all variables stay. */
#ifndef OVERLAYS_H
#define OVERLAYS_H

#include <stdint.h>

enum overlay {
    NO_OVERLAY,
    OVERLAY_OPTIONS,
    OVERLAY_SEASON,
    OVERLAY_ROUNDS
};

extern uint8_t overlay_loaded;

/* Does nothing if it is there already. Returns a disc error. */
uint8_t overlay_load(uint8_t overlay);

#endif
