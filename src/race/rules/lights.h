/* The start lights. */
#ifndef LIGHTS_H
#define LIGHTS_H

#include <stdint.h>

/* Once, after laps_start. */
void lights_start(void);

/* Each tick. Returns non-zero until the green light. */
uint8_t run_lights(void);

#endif
