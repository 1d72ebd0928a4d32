/* Code that is loaded when it is wanted, each overlay over the last; mk/front.mk lists their files.
 * Their ordinary variables stay in memory. */
#ifndef OVERLAYS_H
#define OVERLAYS_H

#include <stdint.h>

enum overlay {
    NO_OVERLAY,
    OVERLAY_STORAGE,
    OVERLAY_OPTIONS,
    OVERLAY_LOBBY,
    OVERLAY_RESULTS,
    OVERLAY_SEASON /* which comes with OVERLAY_RESULTS, and lies after it */
};

/* Does nothing if it is there already. Returns a disc error. */
uint8_t overlay_load(uint8_t overlay);

#endif
