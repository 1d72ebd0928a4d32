/* A compiled circuit, as the circuit tool writes it and the engine reads it.
 *
 * The road is a chain of segments, each 6 m along the centre line and 12 m wide. Nothing holds a
 * world position: a segment's place follows from the headings and slopes of those before it.
 *
 *   heading   256 to a turn, growing clockwise (to the right)
 *   slope     rise per segment in 1/1024 of its length: 10 is about 1%
 *   line      place across the road, 0 at the right verge to 255 at the left: 3/64 m a step
 *   progress  place along a segment, 0-255: 3/128 m a step
 *   speed     progress per tick (two video fields): 0.586 m/s or 1.31 mph a step
 *
 * Segments are grouped into sections. A section gives the heading, slope and racing line at its
 * first cross-section, and each runs evenly to the next section's value. For segment k of a
 * section of n:
 *
 *   fraction = k * 256 / n                                       rounded down
 *   value    = first + scale((int8_t)(next - first), fraction)   scale() rounds towards zero
 *
 * So all three change by -127 to 127 within a section. The last section runs to the first, which
 * starts at the start line. The centre line of a segment runs at heading h + ((h' - h) >> 1),
 * between the headings h and h' of the cross-sections at its two ends.
 */
#ifndef CIRCUIT_H
#define CIRCUIT_H

#include "outing.h"
#include "scenery.h"

#define SEGMENT_METRES 6
#define MAX_SECTIONS   148

/* A section's flags. The sign stands at its first cross-section. */
#define SECTION_SIGN      0x07 /* one of enum sign */
#define SECTION_ON_LEFT   0x08 /* the sign and posts stand on the left, not the right */
#define SECTION_POSTS     0x10 /* marker posts line the outside of a bend */
#define SECTION_RED_KERBS 0x80 /* red and white kerbs, not black and white */

enum sign {
    SIGN_NONE,
    SIGN_BEND_LEFT,
    SIGN_BEND_RIGHT,
    SIGN_CHICANE,
    SIGN_BRAKE, /* the board at a braking point */
    SIGN_START
};

/* Bytes only, so that the layout is the same for cc65, ca65 and the host. */
struct circuit {
    uint8_t segments_low; /* segments in a lap */
    uint8_t segments_high;
    uint8_t sections;
    uint8_t length[MAX_SECTIONS]; /* segments, 1-255 */
    uint8_t heading[MAX_SECTIONS];
    int8_t slope[MAX_SECTIONS];
    uint8_t line[MAX_SECTIONS];
    /* The speed that a steady driver aims for here. A car that brakes whenever it is faster than
     * its own section's speed makes every corner, so it need not look ahead. */
    uint8_t speed[MAX_SECTIONS];
    uint8_t flags[MAX_SECTIONS];
    struct scenery scenery;
};

#define CIRCUIT_NAME_LENGTH 20
#define CIRCUIT_MAP_COLUMNS 20
#define CIRCUIT_MAP_ROWS    12

enum medal {
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDALS
};

/* What a circuit asks of car and driver. docs/circuits.md has how each is worked out. */
struct circuit_targets {
    uint8_t medal_time[MEDALS][2]; /* dry laps, in 0.02 s */
    /* A sound set-up. */
    uint8_t wing[WEATHERS]; /* front and rear alike */
    uint8_t gearing[WEATHERS];
    uint8_t sector_end[2]; /* when a good lap ends its first two thirds, in 1/256 of its time */
    struct rival_form rival_form;
    uint8_t class_lap[WEATHERS][CLASSES][2]; /* a rival's clear lap at full pace, in 0.02 s */
};

/* What the menus show of a circuit. The disc's file CARDS holds a count byte and then one card for
 * each of the files C1, C2 and so on, which each hold a struct circuit. Numbers are low byte
 * first. */
struct circuit_card {
    char name[CIRCUIT_NAME_LENGTH + 1]; /* printable ASCII, ending in a zero */
    uint8_t layout[4];   /* identifies the road's shape alone: what a lap record belongs to */
    uint8_t checksum[2]; /* CRC-16 of the whole struct circuit, to catch a damaged file */
    uint8_t metres[2];
    uint8_t lap_time[2]; /* a lap at the circuit's speeds, in 0.02 s */
    uint8_t map[CIRCUIT_MAP_ROWS][CIRCUIT_MAP_COLUMNS]; /* teletext graphics, 0xA0-0xFF */
    uint8_t start_column; /* the map's cell that holds the start line */
    uint8_t start_row;
    struct circuit_targets targets;
};

/* The checksum is CRC-16/CCITT-FALSE: polynomial 0x1021, starting from 0xFFFF. */

#define MAX_CIRCUITS 8

#endif
