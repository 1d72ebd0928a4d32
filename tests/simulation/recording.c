#include "recording.h"

#include <err.h>

/* From the middle of a grid of Novices, so that there is traffic ahead and behind throughout. */
void recording_prepare(void)
{
    simulation_load("build/tests/crag-tor.compiled");
    simulation_describe(MODE_RACE, 1985);
    outing.rival_class = CLASS_NOVICE;
    outing.laps = 2;
    outing.player = 7;
    outing.aids = AID_ENGINE | AID_GEARS;
}

const char *recording_replay(void (*tick)(void))
{
    static char line[400];
    FILE *file = fopen(RECORDING, "r");
    if (!file)
        err(1, RECORDING);
    while (fgets(line, sizeof line, file)) {
        struct controls held;
        if (sscanf(line, CONTROLS_FORMAT, &held.ticks, &held.autopilot, &held.keys, &held.stick_x,
                   &held.stick_y) != 5)
            continue;
        while (held.ticks-- && !outing.end) {
            autopilot_on = (uint8_t)held.autopilot;
            input_keys = (uint8_t)held.keys;
            input_stick_x = (int8_t)held.stick_x;
            input_stick_y = (int8_t)held.stick_y;
            tick();
        }
    }
    fclose(file);
    return line;
}

const char *recording_result(void)
{
    static char line[400];
    char *end = line + sprintf(line, "result");
    for (int place = 0; place < CARS; ++place) {
        int driver = outing.order[place];
        end += sprintf(end, " %d:%d", driver,
                       outing.crossed_middle[driver] << 8 | outing.crossed_low[driver]);
    }
    sprintf(end, "\n");
    return line;
}
