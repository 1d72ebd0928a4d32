#include "set_up.h"

#include "cards.h"

static uint16_t pack(uint8_t front, uint8_t rear, uint8_t gearing)
{
    return PACK_SET_UP(front, rear, gearing);
}

uint16_t set_up_usual(void)
{
    uint8_t wing = card->targets.wing[outing.weather];

    return pack(wing, wing, card->targets.gearing[outing.weather]);
}

uint16_t set_up_pack(void)
{
    return pack(outing.front_wing, outing.rear_wing, outing.gearing);
}

void set_up_unpack(uint16_t packed)
{
    if (packed == USUAL_SET_UP)
        packed = set_up_usual();
    --packed;
    outing.gearing = packed % (MAX_GEARING + 1);
    packed /= MAX_GEARING + 1;
    outing.rear_wing = packed % (MAX_WING + 1);
    outing.front_wing = packed / (MAX_WING + 1);
}
