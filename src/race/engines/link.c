#include "outing.h"
#include "race/cockpit/cockpit.h"
#include "race/driver/controls.h"
#include "race/link/exchange.h"
#include "race/link/port.h"
#include "race/machine/frame.h"
#include "race/machine/picture.h"
#include "race/machine/video.h"
#include "race/modes/modes.h"
#include "race/rules/board.h"

#define FAREWELLS 5 /* reports that say how the race ended here */

/* The pause belongs to both machines, so the loop goes on through it. */
static void take_turn(void)
{
    uint8_t was_paused = 0;

    if (own.pauses & 1)
        was_paused = BANNER_PAUSED;
    paused = was_paused;
    escape_asks = link_hold < HOLD_NO_LINK;
    controls_poll();
    if (paused != was_paused)
        ++own.pauses;

    if (exchange_listen() && !outing.end)
        link_tick();
    exchange_report(road_is_shortened());

    if (prompt != BANNER_QUIT)
        prompt = link_hold ? BANNER_PAUSED : BANNER_NONE;
    if (link_hold)
        sound_stop();
    else
        sound_update();
}

int main(void)
{
    uint8_t farewells = FAREWELLS;

    port_prepare();
    link_start();
    controls_start();
    cockpit_start();
    show_race_panel();
    frames_start();
    port_open();
    do {
        wait_for_tick();
        do
            take_turn();
        while (another_tick());
        picture_project();
        joystick_poll();
        picture_paint();
        if (prompt != BANNER_PAUSED)
            dashboard_update();
        show_hold(prompt == BANNER_PAUSED ? link_hold : HOLD_NONE);
    } while (!outing.end || --farewells);
    sound_stop();
    video_stop();
    port_close();
    return 0;
}
