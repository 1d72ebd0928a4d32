#include "state.h"

#include "disc.h"

const struct settings default_settings = {
    ALL_AIDS,
    12, /* volume */
    0,  /* use_joystick */
    {0x80, 0x80},
    {DEFAULT_STICK_GAIN, DEFAULT_STICK_GAIN},
    0, /* circuit */
    CLASS_NOVICE,
    3, /* laps */
    0, /* minutes */
    WEATHER_DRY,
    {{0}},
    /* Z X K M S A SHIFT E P Q R. No three of these can press a fourth. */
    {0x61, 0x42, 0x46, 0x65, 0x51, 0x41, 0x00, 0x22, 0x37, 0x10, 0x33},
    0 /* only_32k */};

static uint16_t state_crc(void)
{
    return crc16(&kept.state, sizeof kept.state);
}

uint8_t save_is_due(void)
{
    return kept.state_crc != state_crc();
}

void state_settle(void)
{
    kept.state_crc = state_crc();
}
