/* asm/maths/interpolate.s, for the host. */
#include "race/maths/interpolate.h"

static int fraction;

void set_fraction(uint16_t part_and_whole)
{
    fraction = (part_and_whole & 0xFF) * 256 / (part_and_whole >> 8);
}

uint8_t interpolate(uint16_t first_and_next)
{
    const int first = first_and_next & 0xFF;
    const int change = (int8_t)((first_and_next >> 8) - first);

    return (uint8_t)(first + change * fraction / 256);
}
