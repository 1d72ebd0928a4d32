/* The start lights. */
#ifndef LIGHTS_H
#define LIGHTS_H

#include <stdint.h>

#define TICKS_BEFORE_LIGHTS 30
#define TICKS_A_LAMP        20
#define TICKS_OF_GREEN      50

/* Once, after laps_start. */
void lights_start(void);

/* Each tick. Returns non-zero until the green light. */
uint8_t run_lights(void);

#endif
