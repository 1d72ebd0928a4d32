/* What every engine's main loop is made of. A tick belongs to the picture after it, so a slow
 * picture changes no result. */
#ifndef FRAME_H
#define FRAME_H

#include <stdint.h>

/* Once, after all other code that runs once: shows the first picture, and starts the clock. */
void frames_start(void);

/* Waits until the next picture can be begun, and counts its first tick as done. */
void wait_for_tick(void);

/* Counts a further tick, after a late picture. Returns 0 if none is due, or the outing has ended.
 */
uint8_t another_tick(void);

#endif
