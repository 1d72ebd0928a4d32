/* The link engine's assembly, in asm/link. */
#ifndef ENGINE_PORT_H
#define ENGINE_PORT_H

#include <stdint.h>

/* Once each: before all else, and just after frames_start. */
void port_prepare(void);
void port_open(void);

/* After video_stop. */
void port_close(void);

/* Whether the picture has had to shed so much that the road is cut short. */
uint8_t road_is_shortened(void);

/* Once for each picture: the enum hold to put into words while `prompt` is BANNER_PAUSED, and
 * otherwise HOLD_NONE. */
void show_hold(uint8_t hold);

#endif
