#include "damage.h"

#include "outing.h"
#include "race/maths/arithmetic.h"

/* How often a blow counts among Novices. Each class above them adds three. */
#define NOVICE_FRAGILITY 4

BEGIN_ZERO_PAGE
uint8_t player_damage;
END_ZERO_PAGE
uint8_t player_impact;

void take_blow(uint8_t speed)
{
    uint8_t fragility;

    if (speed & 0x80)
        speed = 127;
    player_impact = byte_256ths(speed, speed);
    fragility = (uint8_t)(outing.rival_class << 1) + outing.rival_class + NOVICE_FRAGILITY;
    do {
        player_damage += player_impact;
        if (player_damage >= WRECKED)
            player_damage = WRECKED;
    } while (--fragility);
}
