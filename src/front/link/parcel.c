#include "parcel.h"

#include <stdlib.h>
#include <string.h>

#include "target.h"

/* The circuit tool's limits, in circuit.h's units. */
#define FEWEST_SEGMENTS 160
#define MOST_SEGMENTS   (8 * MAX_CELLS)
#define TIGHTEST_TURN   18 /* in a segment */
#define STEEPEST        124
#define MOST_CHANGE     127 /* in a section */
#define LOWEST_SPEED    16
#define HIGHEST_SPEED   127

#define GRAPHICS_CELL 0xA0

#define CARD    parcel_card
#define ROAD    parcel_circuit
#define SCENERY parcel_circuit.scenery

BEGIN_OVERLAY_BSS("LOBBY_CARD")
struct circuit_card parcel_card;
END_OVERLAY_BSS

/* The last block of each part overlaps the one before, so that all are the same size. */
static uint8_t *place_of(uint8_t number)
{
    uint8_t *part = (uint8_t *)&CARD;
    uint16_t offset, last = sizeof CARD - BLOCK_BYTES;

    if (number >= CARD_BLOCKS) {
        number -= CARD_BLOCKS;
        part = (uint8_t *)&ROAD;
        last = PARCEL_CIRCUIT_BYTES - BLOCK_BYTES;
    }
    offset = number * BLOCK_BYTES;
    return part + (offset < last ? offset : last);
}

void parcel_give(struct block *block)
{
    memcpy(block->bytes, place_of(block->number), BLOCK_BYTES);
}

void parcel_take(const struct block *block)
{
    memcpy(place_of(block->number), block->bytes, BLOCK_BYTES);
}

static uint8_t card_is_sound(void)
{
    uint8_t i;

    for (i = 0; CARD.name[i]; ++i)
        if (i == CIRCUIT_NAME_LENGTH || (uint8_t)(CARD.name[i] - ' ') > '~' - ' ')
            return 0;
    for (i = 0; i < sizeof CARD.map; ++i)
        if (((const uint8_t *)CARD.map)[i] < GRAPHICS_CELL)
            return 0;
    for (i = 0; i < WEATHERS; ++i)
        if (CARD.targets.wing[i] > MAX_WING || CARD.targets.gearing[i] > MAX_GEARING)
            return 0;
    return CARD.start_column < CIRCUIT_MAP_COLUMNS && CARD.start_row < CIRCUIT_MAP_ROWS;
}

/* cc65 needs the signed bytes made into words before they are compared. */
static uint8_t section_is_sound(uint8_t section, uint8_t next)
{
    int16_t turn = (int8_t)(ROAD.heading[next] - ROAD.heading[section]);
    int16_t slope = ROAD.slope[section];
    int16_t next_slope = ROAD.slope[next];
    uint16_t segments = ROAD.length[section];

    turn = abs(turn);
    return segments && turn <= MOST_CHANGE && (uint16_t)turn <= TIGHTEST_TURN * segments &&
           abs(slope) <= STEEPEST && abs(next_slope - slope) <= MOST_CHANGE &&
           ROAD.speed[section] >= LOWEST_SPEED && ROAD.speed[section] <= HIGHEST_SPEED &&
           (ROAD.flags[section] & SECTION_SIGN) <= SIGN_START;
}

static uint16_t segments;

static uint8_t road_is_sound(void)
{
    uint8_t section = ROAD.sections, next = 0;

    if (section > MAX_SECTIONS)
        return 0;
    segments = 0;
    while (section--) {
        if (!section_is_sound(section, next))
            return 0;
        segments += ROAD.length[section];
        next = section;
    }
    return segments >= FEWEST_SEGMENTS && segments <= MOST_SEGMENTS &&
           (uint8_t)segments == ROAD.segments_low && (uint8_t)(segments >> 8) == ROAD.segments_high;
}

/* The cells are worked out afresh, and each thing that is not a board becomes the filler. */
static void dress(uint8_t filler)
{
    uint8_t cell, thing, shift = segments > 4 * MAX_CELLS ? 3 : 2;

    if (filler >= THING_FIRST_OWN + OWN_SHAPES)
        filler = THING_FIRST_OWN;
    SCENERY.first_filler = filler;
    SCENERY.cell_segments = 1 << shift;
    --segments;
    SCENERY.cells = (uint8_t)(segments >> shift) + 1;
    SCENERY.last_cell_segments = ((uint8_t)segments & (SCENERY.cell_segments - 1)) + 1;

    filler <<= THING_KIND_SHIFT;
    for (cell = 0; cell < MAX_CELLS; ++cell) {
        thing = SCENERY.things[cell] & (uint8_t)~THING_SHED;
        if ((thing & THING_KIND) >= THING_FIRST_OWN << THING_KIND_SHIFT)
            thing = (thing & (uint8_t)~THING_KIND) | filler;
        if (!(thing & THING_KIND))
            thing = THING_NONE;
        SCENERY.things[cell] = thing;
    }
}

uint8_t parcel_unwrap(uint8_t filler)
{
    if (!card_is_sound() || !road_is_sound())
        return 0;
    dress(filler);
    return 1;
}
