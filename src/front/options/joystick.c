/* Measures the joystick's centre and reach. */
#include <string.h>

#include "front/screens/notices.h"
#include "front/storage/kept.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"
#include "joystick.h"

#define BOX_COLUMN 11
#define BOX_ROW    9
#define BOX_WIDTH  16
#define BOX_HEIGHT 8

/* A gain is 127 * 64 / reach, in a byte. */
#define FULL_DEFLECTION (127 * 64)
#define LEAST_REACH     32

static uint8_t reading[2], lowest[2], highest[2];

static void plot_stick(char mark)
{
    at(BOX_COLUMN + 1 + (UINT8_MAX - reading[0]) / (256 / BOX_WIDTH),
       BOX_ROW + (UINT8_MAX - reading[1]) / (256 / BOX_HEIGHT));
    put(mark);
}

/* Shows the stick and notes its extremes. Returns 1 for RETURN and 0 for ESCAPE. */
static uint8_t watch_stick(const char *instruction)
{
    uint8_t axis, press;

    page("Joystick");
    at(3, 4);
    print(instruction);
    hint("Fire or RETURN" WHITE "go on" CYAN "ESCAPE" WHITE "back");
    at(BOX_COLUMN - 2, BOX_ROW);
    for (axis = 0; axis < BOX_HEIGHT; ++axis)
        print(BLUE BACKGROUND YELLOW "                 " ON_BLACK "\n");
    memset(lowest, UINT8_MAX, sizeof lowest);
    memset(highest, 0, sizeof highest);
    do {
        for (axis = 0; axis < 2; ++axis) {
            uint8_t now = reading[axis] = stick_reading(axis);
            if (now < lowest[axis])
                lowest[axis] = now;
            if (now > highest[axis])
                highest[axis] = now;
        }
        plot_stick('O');
        press = poll_press();
        plot_stick('.');
    } while (press != PRESS_RETURN && press != ' ' && press != PRESS_ESCAPE);
    return press != PRESS_ESCAPE;
}

void calibrate_joystick(void)
{
    uint8_t centre[2], gain[2];
    uint8_t axis;

    if (!watch_stick("Centre the stick, then press fire."))
        return;
    memcpy(centre, reading, sizeof centre);
    if (!watch_stick("Move the stick as far as it goes\nall four ways, then press fire."))
        return;

    /* The shorter side sets the gain, so that both reach full lock. */
    for (axis = 0; axis < 2; ++axis) {
        int reach = (int)highest[axis] - (int)centre[axis];
        int other = (int)centre[axis] - (int)lowest[axis];
        if (other < reach)
            reach = other;
        if (reach < LEAST_REACH) {
            tell("Joystick", "The stick did not move far enough,\nso nothing has been changed.");
            return;
        }
        gain[axis] = (FULL_DEFLECTION + reach - 1) / reach;
    }
    memcpy(SETTINGS.stick_centre, centre, sizeof centre);
    memcpy(SETTINGS.stick_gain, gain, sizeof gain);
    SETTINGS.use_joystick = 1;
}
