#include "signs.h"

#include "front/ui/screen.h"
#include "outing.h"

#define SIGNS_ROW 16

static uint8_t row;

static void explain_sign(const char *text)
{
    print_line(row++, BLUE BACKGROUND YELLOW);
    print(text);
}

void show_signs(void)
{
    const char *lap = outing.to_beat.driven ? "record" : "bronze";

    row = SIGNS_ROW;
    if (outing.mode == MODE_LINK) {
        explain_sign("NO LINK " WHITE "Check the lead");
        explain_sign("Ghost   " WHITE "Off the road, or finished");
        return;
    }
    if (outing.mode == MODE_PRACTICE && outing.weather == WEATHER_DRY) {
        explain_sign("Ghost   " WHITE "The ");
        print(lap);
        print(" lap; harmless");
    }
    if (outing.mode >= MODE_RACE)
        explain_sign("VAL OSH " WHITE "Drivers ahead and behind");
    if (outing.mode != MODE_DEMO) {
        explain_sign("Red sign" WHITE "Brake hard, now");
        explain_sign("S1 -0.32" WHITE "Sector 1: ahead of ");
        print(outing.weather == WEATHER_DRY ? lap : (const char *)"best");
        explain_sign("Red time" WHITE "Off the road: lap is void");
        explain_sign("25%     " WHITE "Damage: 99% is a wreck");
    }
    if (outing.mode != MODE_PRACTICE)
        explain_sign("YELLOW  " WHITE "A car has stopped ahead");
}
