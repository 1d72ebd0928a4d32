#include "flag.h"

#include "board.h"

#define TICKS_PAST_FLAG 75

void show_flag(void)
{
    flag_is_out = TICKS_PAST_FLAG;
    lap_clock = NO_LAP_TIME;
}

void wave_flag(void)
{
    if (flag_is_out && !--flag_is_out) {
        ++flag_is_out;
        outing.end = END_FINISHED;
    }
}
