/* The last race again, from the controls that the race engine recorded. docs/replay.md. */
#include "bank/replay/camera.h"
#include "bank/replay/caption.h"
#include "bank/replay/playback.h"
#include "bank/replay/remote.h"
#include "bank/replay/rival_dials.h"
#include "bank/replay/stand_in.h"
#include "outing.h"
#include "race/cockpit/cockpit.h"
#include "race/machine/frame.h"
#include "race/machine/picture.h"
#include "race/machine/video.h"
#include "race/modes/modes.h"

#define FAST_TICKS 10 /* for each picture */

static void run_ticks(void)
{
    uint8_t ticks;

    if (tempo == TEMPO_NORMAL) {
        do {
            play_tick();
        } while (another_tick());
        return;
    }
    if (tempo == TEMPO_FAST) {
        for (ticks = FAST_TICKS; ticks; --ticks)
            play_tick();
    }
    fields_simulated = fields_due;
}

static void show_and_sound(void)
{
    set_race_aside();
    if (followed != outing.player)
        show_rivals_dials();
    if (tempo >= TEMPO_PAUSED)
        sound_stop();
    else
        sound_update();
    caption_and_dashboard_update();
    camera_project();
    picture_paint();
    put_race_back();
}

int main(void)
{
    race_start();
    remote_start();
    cockpit_start();
    show_race_panel();
    frames_start();
    camera_cut();
    do {
        wait_for_tick();
        remote_read();
        run_ticks();
        show_and_sound();
    } while (!is_leaving);
    sound_stop();
    video_stop();
    return 0;
}
