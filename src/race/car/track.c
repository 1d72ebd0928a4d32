#include "track.h"

#include "race/maths/interpolate.h"

BEGIN_RING
uint8_t ring_heading[RING_SIZE];
int8_t ring_slope[RING_SIZE];
uint8_t ring_line[RING_SIZE];
uint8_t ring_speed[RING_SIZE];
END_RING
uint8_t ring_flags[RING_SIZE];

uint8_t line_crossings;

BEGIN_ZERO_PAGE
uint16_t lap_segments;
uint16_t player_segment;
uint8_t player_slot;

/* The cursor rests on the furthest segment ahead in the ring. */
static uint8_t section;
static uint8_t next_section;
static uint8_t offset; /* segments into the section */
static uint8_t slot;

/* cc65 copies between arrays in far less code through a zero-page byte. */
static uint8_t value;
END_ZERO_PAGE

static void cursor_forward(void)
{
    ++slot;
    slot &= RING_MASK;
    ++offset;
    if (circuit.length[section] == offset) {
        offset = 0;
        ++section;
        if (section == circuit.sections) {
            section = 0;
        }
    }
}

static void cursor_back(uint8_t segments)
{
    value = segments;
    do {
        --slot;
        if (!offset) {
            if (!section) {
                section = circuit.sections;
            }
            --section;
            offset = circuit.length[section];
        }
        --offset;
    } while (--value);
    slot &= RING_MASK;
}

static void fill_slot(void)
{
    next_section = section;
    ++next_section;
    if (next_section == circuit.sections) {
        next_section = 0;
    }
    value = circuit.length[section];
    set_fraction(BYTE_PAIR(offset, value));
    value = circuit.heading[next_section];
    value = interpolate(BYTE_PAIR(circuit.heading[section], value));
    ring_heading[slot] = value;
    value = circuit.slope[next_section];
    value = interpolate(BYTE_PAIR(circuit.slope[section], value));
    ((uint8_t *)ring_slope)[slot] = value; /* cc65 indexes signed bytes slowly */
    value = circuit.line[next_section];
    value = interpolate(BYTE_PAIR(circuit.line[section], value));
    ring_line[slot] = value;
    value = circuit.speed[section];
    ring_speed[slot] = value;
    value = circuit.flags[section];
    if (offset) {
        value &= (uint8_t)~SECTION_SIGN;
    }
    ring_flags[slot] = value;
}

void track_advance(void)
{
    ++player_segment;
    if (player_segment == lap_segments) {
        player_segment = 0;
        ++line_crossings;
    }
    ++player_slot;
    player_slot &= RING_MASK;
    cursor_forward();
    fill_slot();
}

void track_retreat(void)
{
    if (!player_segment) {
        player_segment = lap_segments;
        --line_crossings;
    }
    --player_segment;
    --player_slot;
    player_slot &= RING_MASK;
    cursor_back(RING_SIZE);
    fill_slot();
    value = RING_SIZE - 1;
    do {
        cursor_forward();
    } while (--value);
}

BEGIN_ONCE
void track_start(uint8_t segments_before_line)
{
    uint8_t count = RING_SIZE;

    lap_segments = BYTE_PAIR(circuit.segments_low, circuit.segments_high);
    section = offset = 0;
    cursor_back(segments_before_line + RING_BEHIND + 1);
    slot = RING_AHEAD;
    do {
        cursor_forward();
        fill_slot();
    } while (--count);
    player_slot = line_crossings = 0;
    player_segment = segments_before_line ? lap_segments - segments_before_line : 0;
}
END_ONCE
