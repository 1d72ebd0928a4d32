#include "lights.h"

#include "board.h"
#include "race/traffic/tactics.h"

static uint8_t wait; /* ticks until the next change */

BEGIN_ONCE
void lights_start(void)
{
    race_lights = 0;
    wait = TICKS_BEFORE_LIGHTS;
}
END_ONCE

uint8_t run_lights(void)
{
    if (race_lights != LIGHTS_GONE && !--wait) {
        wait = TICKS_A_LAMP;
        if (++race_lights == LIGHTS_ALL_RED)
            wait += random_byte() & 31; /* so that the green cannot be guessed */
        else if (race_lights == LIGHTS_GREEN)
            wait = TICKS_OF_GREEN;
    }
    if (race_lights < LIGHTS_GREEN)
        return 1;
    return 0;
}
