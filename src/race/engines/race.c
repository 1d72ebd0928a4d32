#include "outing.h"
#include "race/cockpit/cockpit.h"
#include "race/driver/controls.h"
#include "race/driver/recorder.h"
#include "race/machine/frame.h"
#include "race/machine/picture.h"
#include "race/machine/video.h"
#include "race/modes/modes.h"
#include "race/rules/board.h"

BEGIN_ONCE
static void start(void)
{
    recorder_start();
    race_start();
    controls_start();
    escape_asks = 1;
    cockpit_start();
    show_race_panel();
    frames_start();
}
END_ONCE

int main(void)
{
    start();
    do {
        wait_for_tick();
        do {
            controls_read();
            recorder_tick();
            race_tick();
            sound_update();
        } while (another_tick());
        picture_project();
        joystick_poll();
        picture_paint();
        dashboard_update();
    } while (!outing.end);
    sound_stop();
    recorder_stop();
    if (outing.end != END_RESTART) {
        prompt = BANNER_RESULTS;
        while (race_run_on())
            banner_update();
        race_finish();
    }
    video_stop();
    return 0;
}
