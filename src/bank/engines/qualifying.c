/* Qualifying, with the ghost. */
#include "bank/ghost/in_traffic.h"
#include "outing.h"
#include "race/cockpit/cockpit.h"
#include "race/driver/controls.h"
#include "race/ghost/haunt.h"
#include "race/machine/frame.h"
#include "race/machine/picture.h"
#include "race/machine/video.h"
#include "race/modes/modes.h"

int main(void)
{
    qualifying_start();
    haunt_start();
    controls_start();
    escape_asks = 1;
    cockpit_start();
    show_qualifying_panel();
    frames_start();
    do {
        wait_for_tick();
        do {
            controls_read();
            qualifying_tick();
            haunt_follow_laps();
            sound_update();
        } while (another_tick());
        borrow_car();
        picture_project();
        give_car_back();
        joystick_poll();
        picture_paint();
        dashboard_update();
    } while (!outing.end);
    sound_stop();
    video_stop();
    haunt_finish();
    return 0;
}
