/* The display's interrupts and the clock that they keep. In asm/machine/video.s. */
#ifndef VIDEO_H
#define VIDEO_H

#include "target.h"

#define FIELDS_PER_TICK 2

extern volatile uint8_t fields; /* video fields, 50.08 a second, modulo 256 */
IN_ZERO_PAGE("fields")
extern uint8_t fields_due; /* the field in which the last picture goes on display */
IN_ZERO_PAGE("fields_due")
extern uint8_t fields_simulated; /* the simulation's count, which chases that */
IN_ZERO_PAGE("fields_simulated")

/* Waits until the next picture can be begun, and sets fields_due. */
void wait_for_frame(void);

/* Forgets the time that has passed since the last tick, as after a pause. */
void clock_resync(void);

/* Takes over the display and the interrupts. The screen stays black until the first picture. */
void video_start(void);

/* Gives them up again, and leaves the screen black. */
void video_stop(void);

#endif
