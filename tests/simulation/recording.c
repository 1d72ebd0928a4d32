#include "recording.h"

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
