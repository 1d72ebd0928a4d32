#include "card.h"

#include "../../crc16.h"
#include "compile/targets.h"
#include "view.h"

#include <stdio.h>
#include <string.h>

/* A teletext cell is two dots by three. On a television a dot is a little wider than it is tall. */
#define DOTS_ACROSS (2 * CIRCUIT_MAP_COLUMNS)
#define DOTS_DOWN   (3 * CIRCUIT_MAP_ROWS)
#define DOT_SHAPE   1.1
#define BLANK_CELL  0xA0

#define FNV_PRIME 16777619

static void put_word(uint8_t *bytes, long value)
{
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
}

/* Taken from the plan, not the compiled bytes, so that records outlive a better compiler. The odd
 * offset keeps round numbers away from the places where rounding could go either way. The
 * low half is a CRC, and is all that version 1 of the save has. The high half is an FNV-1a hash of
 * the same bytes, and is never 0. */
static void put_layout(uint8_t *layout, const struct plan *plan)
{
    uint16_t crc = CRC16_START;
    uint32_t hash = 2166136261;
    double distance = 0;
    for (const struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++) {
        distance += piece->length;
        double measures[] = {piece->length, piece->angle * DEGREES,
                             plan_height(plan, distance) - plan_height(plan, 0)};
        for (size_t i = 0; i < sizeof measures / sizeof *measures; i++) {
            uint8_t bytes[2];
            put_word(bytes, (long)floor(4 * measures[i] + 0.4321));
            crc = crc16_add(crc, bytes, sizeof bytes);
            hash = ((hash ^ bytes[0]) * FNV_PRIME ^ bytes[1]) * FNV_PRIME;
        }
    }
    put_word(layout, crc);
    put_word(layout + 2, 1 + hash % UINT16_MAX);
}

struct dot {
    int x, y;
};

static bool touch(struct dot a, struct dot b)
{
    return (a.x - b.x) * (a.x - b.x) <= 1 && (a.y - b.y) * (a.y - b.y) <= 1;
}

static void draw_map(struct circuit_card *card, const struct road *road)
{
    static const uint8_t dot_bit[3][2] = {{0x01, 0x02}, {0x04, 0x08}, {0x10, 0x40}};
    struct view view = view_fit(road, (DOTS_ACROSS - 1) * DOT_SHAPE, DOTS_DOWN - 1);
    struct dot dots[MAX_SEGMENTS] = {{0, 0}};
    int count = 0;
    for (int i = 0; i < road->segments; i++) {
        struct pose point = view_point(&view, road->centre[i]);
        struct dot dot = {(int)lround(point.x / DOT_SHAPE), (int)lround(point.y)};
        if (count > 0 && dot.x == dots[count - 1].x && dot.y == dots[count - 1].y)
            continue;
        /* A dot between two that touch would only thicken the line. */
        if (count >= 2 && touch(dot, dots[count - 2]) &&
            (dot.x != dots[count - 2].x && dot.y != dots[count - 2].y))
            count--;
        dots[count++] = dot;
    }
    memset(card->map, BLANK_CELL, sizeof card->map);
    for (const struct dot *dot = dots; dot < dots + count; dot++)
        card->map[dot->y / 3][dot->x / 2] |= dot_bit[dot->y % 3][dot->x % 2];
    card->start_column = (uint8_t)(dots[0].x / 2);
    card->start_row = (uint8_t)(dots[0].y / 3);
}

/* Teletext has arrows and fractions in place of some of ASCII, and only the Latin alphabet. A name
 * with nothing left in it gives way to a number. */
static void name_card(struct circuit_card *card, const char *name, int number)
{
    static const char missing[] = "[]{}\\|~^", nearest[] = "()()//-'";
    name_to_ascii(name, card->name, sizeof card->name);
    for (char *c = card->name; (c = strpbrk(c, missing));)
        *c = nearest[strchr(missing, *c) - missing];
    if (!card->name[strspn(card->name, " ?")]) {
        memset(card->name, 0, sizeof card->name);
        snprintf(card->name, sizeof card->name, "Circuit %d", number);
    }
}

void make_card(struct circuit_card *card, int number, const struct plan *plan,
               const struct compiled *compiled)
{
    memset(card, 0, sizeof *card);
    name_card(card, plan->name, number);
    put_layout(card->layout, plan);
    put_word(card->checksum,
             crc16_add(CRC16_START, (const uint8_t *)&compiled->circuit, sizeof compiled->circuit));
    put_word(card->metres, compiled->road.segments * SEGMENT_METRES);
    put_word(card->lap_time, lround(compiled->lap_seconds / FIELD_TIME));
    find_targets(&card->targets, compiled);
    draw_map(card, &compiled->road);
}
