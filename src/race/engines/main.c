/* The engine's main loop. */
#include "outing.h"
#include "race/cockpit/cockpit.h"
#include "race/machine/picture.h"
#include "race/machine/video.h"
#include "race/rules/race.h"

/* A tick belongs to the picture after it, so a slow picture changes no result. */
static void simulate(void)
{
    while ((uint8_t)(fields - fields_simulated) < FIELDS_PER_TICK) {
    }
    do {
        fields_simulated += FIELDS_PER_TICK;
        controls_read();
        race_tick();
        sound_update();
    } while ((uint8_t)(fields - fields_simulated) >= FIELDS_PER_TICK && !outing.end);
}

int main(void)
{
    race_start();
    cockpit_start();
    /* The first picture goes in the buffer that does not hold the start-up code. */
    picture_project();
    picture_paint();
    video_start();
    do {
        simulate();
        picture_project();
        joystick_poll();
        picture_paint();
        dashboard_update();
    } while (!outing.end);
    race_finish();
    sound_stop();
    return 0;
}
