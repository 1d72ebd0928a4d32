/* The mirrors. Each shows the nearest car behind on its own side; one straight behind is in both.
 * The arithmetic is in single steps on bytes, since cc65 would do the rest in 16 bits. */
#include "dashboard.h"
#include "dashboard_art.h"
#include "instruments.h"
#include "race/car/field.h"
#include "race/car/player.h"
#include "race/car/track.h"

#define MIRROR_CELLS 7
#define WIDEST_CAR   4 /* cells */

#define CARS_CONSIDERED 3
#define RANGE_SEGMENTS  10
#define OVERLAP         12 /* pairs of line steps that a mirror sees past the middle of our car */

/* By a car's width: its picture, and the distance that it is used up to, in 1/16 of a segment. */
static const uint8_t car_pictures[WIDEST_CAR + 1] = {0, ART_CAR_1, ART_CAR_2, ART_CAR_3, ART_CAR_4};
static const uint8_t furthest[WIDEST_CAR + 1] = {255, RANGE_SEGMENTS * 16, 80, 44, 22};

/* The left mirror, then the right. */
static const uint8_t first_cells[2] = {CELL(4, 0), CELL(29, 0)};
static const uint8_t outward_mask[2] = {0x00, 0xFF}; /* makes car_line grow away from our car */
static uint8_t shown_cells[2];
static uint8_t shown_widths[2];

static uint8_t on_right;
static uint8_t count;

BEGIN_ZERO_PAGE
static uint8_t width;
static uint8_t cell; /* of the car */
static uint8_t work;
static uint16_t segments;
END_ZERO_PAGE

/* Sets `width` from how far behind `car` is, if it is in range. */
static void judge_distance(void)
{
    segments = car_segment_high[car] << 8;
    segments += car_segment_low[car];
    segments = player_segment - segments;
    if ((int16_t)segments < 0)
        segments += lap_segments;
    if (segments > RANGE_SEGMENTS)
        return;

    work = (uint8_t)segments << 4;
    work += player_progress >> 4;
    work -= car_progress[car] >> 4;
    for (width = WIDEST_CAR; furthest[width] < work; --width)
        ;
}

static uint8_t outward_place(void)
{
    work = outward_mask[on_right];
    work ^= car_line[car];
    return work >> 1;
}

/* Sets `width`, to 0 if there is no car to show, and `cell`, counted from the inner edge. */
static void look(void)
{
    static uint8_t inner_edge;

    width = 0;
    if (player_state & PLAYER_WRONG_WAY)
        return;
    car = player;
    inner_edge = outward_place() - OVERLAP;
    count = CARS_CONSIDERED;
    do {
        car = car_behind[car];
        if (car == player)
            return;
        cell = outward_place();
        cell -= inner_edge;
        if (cell < 128 + OVERLAP) {
            judge_distance();
            cell >>= 3;
            if (width < 3) /* perspective */
                cell >>= 1;
            return;
        }
    } while (--count);
}

/* Draws glass over the cells that the car has left, and then the car. */
static void redraw(void)
{
    pen_cell = shown_cells[on_right];
    for (count = shown_widths[on_right]; count; --count) {
        work = pen_cell;
        work -= cell;
        if (work < width)
            ++pen_cell;
        else
            draw_tall_picture(ART_GLASS);
    }
    pen_cell = cell;
    shown_cells[on_right] = cell;
    shown_widths[on_right] = width;
    if (width)
        draw_tall_picture(car_pictures[width]);
}

uint8_t mirror_update(void)
{
    on_right ^= 1;
    look();
    work = MIRROR_CELLS;
    work -= width;
    if (!width || work < cell)
        cell = work;
    if (!on_right) {
        work -= cell;
        cell = work;
    }
    cell += first_cells[on_right];

    if (shown_cells[on_right] == cell && shown_widths[on_right] == width)
        return 0;
    redraw();
    return 1;
}
