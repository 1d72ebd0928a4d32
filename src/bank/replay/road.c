#include "road.h"

#include "race/car/track.h"
#include "race/maths/interpolate.h"

static uint16_t centre;
static uint8_t is_filled;

/* The cursor rests just past the furthest segment ahead in the ring. */
static uint8_t section;
static uint8_t offset; /* segments into the section */
static uint8_t slot;

uint16_t within_lap(int16_t segment)
{
    if (segment < 0)
        segment += lap_segments;
    if ((uint16_t)segment >= lap_segments)
        segment -= lap_segments;
    return segment;
}

static void seek(uint16_t segment)
{
    slot = (uint8_t)segment & RING_MASK;
    for (section = 0; segment >= circuit.length[section]; ++section)
        segment -= circuit.length[section];
    offset = (uint8_t)segment;
}

static void add_segment(void)
{
    uint8_t next = section + 1, value = circuit.length[section];

    if (next == circuit.sections)
        next = 0;
    set_fraction(BYTE_PAIR(offset, value));
    value = circuit.heading[next];
    value = interpolate(BYTE_PAIR(circuit.heading[section], value));
    ring_heading[slot] = value;
    value = circuit.slope[next];
    value = interpolate(BYTE_PAIR(circuit.slope[section], value));
    ring_slope[slot] = value;
    value = circuit.flags[section];
    if (offset)
        value &= (uint8_t)~SECTION_SIGN;
    ring_flags[slot] = value;

    ++slot;
    slot &= RING_MASK;
    if (++offset == circuit.length[section]) {
        offset = 0;
        section = next;
    }
}

void centre_ring(int16_t segment)
{
    uint16_t ahead;
    uint8_t count;

    player_segment = within_lap(segment);
    ahead = within_lap(player_segment - centre);
    centre = player_segment;
    count = (uint8_t)ahead;
    if (ahead >= RING_SIZE || !is_filled) {
        seek(within_lap(centre - RING_BEHIND));
        is_filled = count = RING_SIZE;
    }
    for (; count; --count)
        add_segment();
    player_slot = (uint8_t)(slot + RING_BEHIND) & RING_MASK;
}
