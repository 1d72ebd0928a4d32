#include "wreck.h"

#include "board.h"
#include "race/car/damage.h"

#define WRECKED_TICKS 75

void watch_damage(void)
{
    static uint8_t ticks;

    if (player_impact)
        post_notice(BANNER_DAMAGE);
    if (player_damage == WRECKED && !flag_is_out && ++ticks == WRECKED_TICKS)
        outing.end = END_CRASHED;
}
