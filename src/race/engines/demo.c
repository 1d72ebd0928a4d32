#include "outing.h"
#include "race/cockpit/cockpit.h"
#include "race/machine/devices.h"
#include "race/machine/frame.h"
#include "race/machine/picture.h"
#include "race/machine/video.h"
#include "race/modes/modes.h"

int main(void)
{
    demo_start();
    keyboard_forget();
    cockpit_start();
    show_race_panel();
    frames_start();
    do {
        wait_for_tick();
        do {
            if (anything_touched())
                outing.end = END_RETIRED;
            demo_tick();
            sound_update();
        } while (another_tick());
        picture_project();
        picture_paint();
        dashboard_update();
    } while (!outing.end);
    sound_stop();
    video_stop();
    return 0;
}
