/* The dashboard's numbers. */
#include "cockpit.h"
#include "dashboard.h"
#include "dashboard_art.h"
#include "instruments.h"
#include "race/car/player.h"
#include "race/rules/board.h"

enum readout {
    TIME_LEFT, /* in qualifying only */
    LAP_CLOCK,
    SPEED,
    POSITION,
    LAP,
    GAP_AHEAD,
    GAP_BEHIND,
    LAST_LAP,
    BEST_LAP,
    READOUTS
};

#define RACE_LENGTH_CELL CELL(6, 3)
#define TIME_LEFT_CELL   CELL(6, 4)

/* The lower left panel. */
#define PANEL_CELL     CELL(0, 4)
#define GAPS_CELL      CELL(4, 4)
#define PANEL_END_CELL CELL(11, 4)

static const uint8_t cells[READOUTS] = {TIME_LEFT_CELL, CELL(33, 3), CELL(24, 4),
                                        CELL(2, 4),     CELL(4, 3),  CELL(6, 4),
                                        CELL(6, 5),     CELL(33, 4), CELL(33, 5)};
static const uint8_t formats[READOUTS] = {AS_MINUTES,  AS_LAP_TIME,   AS_THREE_TALL,
                                          AS_TWO_TALL, AS_TWO_DIGITS, AS_GAP,
                                          AS_GAP,      AS_LAP_TIME,   AS_LAP_TIME};
static const uint8_t inks[READOUTS] = {INK_YELLOW, INK_WHITE, INK_YELLOW, INK_YELLOW, INK_WHITE,
                                       INK_WHITE,  INK_WHITE, INK_WHITE,  INK_YELLOW};

/* Each has a slot for every digit of its format. */
static const uint8_t first_slots[READOUTS] = {0, 4, 9, 12, 14, 16, 20, 24, 29};

/* Those that change most get the most turns. */
#define TURNS 16
static const uint8_t turns[TURNS] = {
    LAP_CLOCK, SPEED, POSITION, GAP_AHEAD,  LAP_CLOCK, SPEED, LAP,      LAST_LAP,
    LAP_CLOCK, SPEED, POSITION, GAP_BEHIND, LAP_CLOCK, SPEED, BEST_LAP, TIME_LEFT};

static uint8_t shown_low[READOUTS];
static uint8_t shown_high[READOUTS];

BEGIN_ZERO_PAGE
static uint8_t readout;
static uint8_t byte;
END_ZERO_PAGE

static uint16_t value(void)
{
    switch (readout) {
    case LAP_CLOCK:
        return lap_clock;
    case SPEED: /* 21/16 mph a step */
        byte = (player_speed >> 2) + player_speed + 2;
        return (uint8_t)((byte >> 2) + player_speed);
    case POSITION:
        return race_position;
    case LAP:
        return race_lap;
    case GAP_AHEAD:
        return gap_ahead;
    case GAP_BEHIND:
        return gap_behind;
    case LAST_LAP:
        return last_lap;
    case BEST_LAP:
        return best_lap;
    default:
        return seconds_left;
    }
}

static void draw(void)
{
    byte = (uint8_t)pen_number;
    shown_low[readout] = byte;
    byte = pen_number >> 8;
    shown_high[readout] = byte;
    pen_cell = cells[readout];
    pen_slot = first_slots[readout];
    pen_ink = inks[readout];
    if (readout == LAP_CLOCK && lap_spoiled)
        pen_ink = INK_RED;
    draw_number(formats[readout]);
}

BEGIN_ONCE
/* The stroke goes over a single digit's leading space. */
void show_race_panel(void)
{
    pen_cell = RACE_LENGTH_CELL;
    if (outing.laps >= 10)
        ++pen_cell;
    pen_slot = 0; /* those of TIME_LEFT, which a race does not show */
    pen_ink = INK_WHITE;
    pen_number = outing.laps;
    draw_number(AS_TWO_DIGITS);
    pen_cell = RACE_LENGTH_CELL;
    draw_picture(ART_SLASH);
}

void readouts_start(void)
{
    for (readout = BEST_LAP; readout != TIME_LEFT; --readout) {
        pen_number = value();
        draw();
    }
}

/* Only a race has gaps, and practice has no position. They never change, so they stay gone. */
static void clear_panel(void)
{
    while (pen_cell != PANEL_END_CELL)
        draw_tall_picture(ART_TALL_SPACE);
}

void show_practice_panel(void)
{
    pen_cell = PANEL_CELL;
    clear_panel();
}

void show_qualifying_panel(void)
{
    pen_cell = GAPS_CELL;
    clear_panel();
    pen_cell = TIME_LEFT_CELL + 2;
    draw_picture(ART_COLON);
}
END_ONCE

void readouts_update(void)
{
    static uint8_t turn;

    ++turn;
    turn &= TURNS - 1;
    readout = turns[turn];
    pen_number = value();
    byte = pen_number >> 8;
    if (shown_high[readout] != byte || shown_low[readout] != (uint8_t)pen_number)
        draw();
}
