/* Which banner the cowl shows: the most pressing. */
#include "cockpit.h"
#include "race/car/damage.h"
#include "race/car/field.h"
#include "race/car/player.h"
#include "race/rules/board.h"

#define FLASH_TURNS       8  /* a warning is on for this many and then off, a power of two */
#define MANOEUVRING_SPEED 16 /* reversing any faster is going the wrong way */

uint8_t prompt;

uint8_t choose_banner(void)
{
    if (prompt)
        return prompt;
    if (race_lights < LIGHTS_GONE)
        return race_lights + BANNER_LIGHTS;
    if (flag_is_out)
        return BANNER_FLAG;
    if (player_damage == WRECKED)
        return BANNER_CRASHED;
    if (!(player_state & PLAYER_CRASHED)) {
        if (!player_revs)
            return BANNER_STALLED;
        if (player_state & PLAYER_WRONG_WAY ||
            (player_gear == GEAR_REVERSE && player_speed >= MANOEUVRING_SPEED)) {
            if (dashboard_turns & FLASH_TURNS)
                return BANNER_WRONG_WAY;
            return BANNER_NONE;
        }
    }
    if (notice_ticks)
        return notice;
    if (yellow_flag)
        return BANNER_YELLOW;
    return BANNER_NONE;
}
