/* The dashboard: the rev counter, gear, steering mark and the banner on the cowl, and the order in
 * which its parts share the pictures. */
#include "dashboard.h"

#include "cockpit.h"
#include "dashboard_art.h"
#include "instruments.h"
#include "race/car/player.h"
#include "race/rules/board.h"

#define BANNER_CELL CELL(15, 0)
#define GEAR_CELL   CELL(14, 4)

#define FLASH_PICTURES       8   /* a warning is on for this many and then off, a power of two */
#define TREAD_STEP           40  /* at this speed and above, the treads flicker at every turn */
#define LAST_LAP_NOTICE_TIME 150 /* 0.02 s */
#define MANOEUVRING_SPEED    16  /* reversing any faster is going the wrong way */

BEGIN_ZERO_PAGE
static uint8_t pictures;
static uint8_t wanted;
static uint8_t shown_needle;
static uint8_t shown_mark;
static uint8_t shown_gear;   /* as a picture */
static uint8_t shown_banner; /* likewise */
END_ZERO_PAGE

BEGIN_ONCE
void cockpit_start(void)
{
    sound_stop();
    toggle_needle(0);
    toggle_steering_mark(0);
    readouts_start();
}
END_ONCE

/* Returns non-zero if it had to redraw. */
static uint8_t show_wanted_banner(void)
{
    if (wanted == shown_banner)
        return 0;
    pen_cell = BANNER_CELL;
    draw_picture(shown_banner = wanted);
    return 1;
}

void dashboard_show_paused(void)
{
    wanted = ART_PAUSED;
    show_wanted_banner();
}

static uint8_t banner(void)
{
    static const uint8_t lights[LIGHTS_GONE] = {ART_LIGHTS_0, ART_LIGHTS_1, ART_LIGHTS_2,
                                                ART_LIGHTS_3, ART_LIGHTS_GREEN};
    if (race_lights < LIGHTS_GONE)
        return lights[race_lights];
    if (flag_is_out)
        return ART_FLAG;
    if (!player_revs)
        return ART_STALLED;
    if (player_state & PLAYER_WRONG_WAY ||
        (player_gear == GEAR_REVERSE && player_speed >= MANOEUVRING_SPEED)) {
        if (pictures & FLASH_PICTURES)
            return ART_WRONG_WAY;
    } else if (lap_clock < LAST_LAP_NOTICE_TIME && race_lap == final_lap)
        return ART_LAST_LAP;
    return ART_COWL;
}

static void roll_tyres(void)
{
    static uint8_t rolled;

    rolled += player_speed;
    if (rolled >= TREAD_STEP) {
        rolled = 0;
        toggle_treads();
    }
}

void dashboard_update(void)
{
    /* The slower jobs take turns, and one that has to draw gets the picture to itself. */
    if (++pictures & 1) {
        roll_tyres();
        if (mirror_update())
            return;
    } else {
        wanted = banner();
        if (show_wanted_banner())
            return;

        wanted = player_gear * (ART_GEAR_N - ART_GEAR_R) + ART_GEAR_R;
        if (wanted != shown_gear) {
            pen_cell = GEAR_CELL;
            draw_tall_picture(shown_gear = wanted);
            return;
        }

        /* Half a turn is 256 revs, and the needle moves in steps of about a pixel. */
        wanted = (uint8_t)((player_revs >> 1) + 2) & ~3;
        if (wanted != shown_needle) {
            toggle_needle(shown_needle);
            toggle_needle(shown_needle = wanted);
            return;
        }
    }

    /* 3/16 of the wheel's travel, which is 2 * MARK_TRAVEL. */
    wanted = (uint8_t)(player_steering ^ 0x80) >> 2;
    wanted -= wanted >> 2;
    if (wanted != shown_mark) {
        toggle_steering_mark(shown_mark);
        toggle_steering_mark(shown_mark = wanted);
    }
    readouts_update();
}
