/* The part of a compiled circuit that is only looked at: its colours, its skyline and the things
 * that stand beside the road. The simulation never reads it. docs/scenery.md describes the art
 * that it is made from. */
#ifndef SCENERY_H
#define SCENERY_H

#include <stdint.h>

/* The skyline is a strip of 192 pixels, which goes round four times. It moves two pixels at a
 * time, so each column of it is listed twice: as drawn, and from its third pixel on. */
#define SKYLINE_ROWS    5 /* of two lines each */
#define SKYLINE_COLUMNS 48
#define SKYLINE_TILES   30
#define SKYLINE_END     0x80 /* follows each list */

#define VISTA_ROWS 16 /* of the taller skyline that the bank edition has for each look */

#define SKY_BANDS 3

/* An ink is a screen byte, of four pixels. A colour is one of the BBC's eight. */
struct look {
    uint8_t number; /* its place among the looks */
    /* Colour 0 or 3. The other stays black, or the ground's colour, above the horizon. */
    uint8_t sky_ink;
    uint8_t sky_colours[SKY_BANDS]; /* from the top down */
    uint8_t ground_colour;
    uint8_t ground_inks[4]; /* for even lines in the two bands, and then for odd lines */
    uint8_t barrier_ink;
    uint8_t set_back; /* of things from the road's edge, in 6 m */
    uint8_t tiles[SKYLINE_ROWS][SKYLINE_TILES];
    uint8_t columns[2][SKYLINE_COLUMNS + 1]; /* tile numbers */
};

/* The lap is divided into cells of 4 segments, or of 8 if it is too long for that. Each holds one
 * thing, as a byte. */
#define MAX_CELLS        160
#define THING_OFFSET     0x03 /* quarters of the cell */
#define THING_KIND       0x3C
#define THING_KIND_SHIFT 2
#define THING_ON_LEFT    0x40
#define THING_SHED       0x80 /* set by the engine, when it has no time to draw it on this lap */

/* Kinds are shed from the last to the first, and boards never are. */
enum thing {
    THING_NONE,
    THING_BOARD_150,
    THING_BOARD_100,
    THING_BOARD_50,
    THING_FIRST_OWN /* from here on, the circuit's own shapes */
};

#define OWN_SHAPES      8
#define OWN_SHAPE_BYTES 176

struct scenery {
    uint8_t cell_segments;
    uint8_t cells;
    uint8_t last_cell_segments;
    uint8_t first_filler; /* kinds before this are landmarks */
    uint8_t things[MAX_CELLS];
    uint8_t shape_starts[OWN_SHAPES];
    uint8_t shapes[OWN_SHAPE_BYTES];
    struct look look;
};

/* A shape is a run of versions, the most detailed first. Each is the smallest size that it is for,
 * its length in bytes, and its rectangles: top, bottom, style, right and left. The sides are in
 * steps, of which 16 make the shape's size. */
#define STEP_LEFTWARDS 0x80
#define STYLE_INK      0x0F
#define STYLE_JOINED   0x40 /* stretched from the object to its other end */
#define STYLE_MIDWAY   0x80 /* half way there */
#define STYLE_AT_END   0xC0

#endif
