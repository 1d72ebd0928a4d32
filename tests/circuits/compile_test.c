/* Closure and compiling, on seeded laps of every shape and on the awkward extremes. */
#include "check.h"
#include "draw/card.h"
#include "laps.h"
#include "read/source.h"

#include <stdlib.h>
#include <string.h>

#define CLOSURE_SEEDS 300
#define COMPILE_SEEDS 14

static struct plan plan;
static struct compiled compiled;
static struct problem problem;

static bool reread(const struct plan *written)
{
    char *text = source_text(written);
    bool good = source_read(text, &plan, &problem);
    free(text);
    return good;
}

static const char *closes_exactly(void)
{
    struct pose ends[2];
    plan_trace(&plan, (struct pose){0, 0, 0}, 1, ends);
    if (hypot(ends[1].x, ends[1].y) > 1e-3 || fabs(remainder(ends[1].heading, TURN)) > 1e-9)
        return "it does not close";
    return NULL;
}

static const char *small_gap_is_taken_up(struct plan *lap)
{
    double length = plan_length(lap);
    lap->piece[0].length += random_between(0, 6);
    if (!reread(lap))
        return problem.cause;
    return fabs(plan_length(&plan) - length) > 15 ? "the length has changed" : closes_exactly();
}

static const char *large_gap_is_measured(struct plan *lap)
{
    double extra = random_between(15, 500), said = 0;
    lap->piece[0].length += extra;
    if (reread(lap))
        return "it was accepted";
    sscanf(problem.cause, "the lap does not close: it ends %lf m", &said);
    return fabs(said - extra) < 2 && problem.line == lap->pieces + 3 ? NULL : problem.cause;
}

/* The first straight, and the one most nearly square to it. */
static const char *auto_pieces_are_found(struct plan *lap)
{
    int across = 0, bend = 1 + 2 * random_below(lap->pieces / 2);
    double heading = 0, squarest = 0;
    for (int i = 2; i < lap->pieces; i += 2) {
        heading += lap->piece[i - 1].angle;
        if (fabs(sin(heading)) > squarest) {
            squarest = fabs(sin(heading));
            across = i;
        }
    }
    plan = *lap;
    plan.piece[0] = plan.piece[across] = (struct piece){.length = 1, .is_auto = true};
    plan.piece[bend].is_auto = true;
    plan.piece[bend].angle = copysign(0.01, plan.piece[bend].angle);
    if (!plan_close(&plan, &problem))
        return problem.cause;
    for (int i = 0; i < lap->pieces; i++)
        if (fabs(plan.piece[i].length - lap->piece[i].length) > 0.01)
            return "a piece has the wrong length";
    return closes_exactly();
}

static void check_closure(const char *name, const char *(*fault_in)(struct plan *))
{
    const char *fault = NULL;
    unsigned seed = 0;
    struct plan lap;
    while (!fault && ++seed <= CLOSURE_SEEDS) {
        seed_laps(seed);
        struct lap_recipe recipe = random_recipe();
        recipe.steepest = 0;
        random_lap(&lap, recipe);
        fault = fault_in(&lap);
    }
    check(name, !fault, "seed %u: %s", seed, fault);
}

static const char *fault_in_tables(const struct circuit *circuit)
{
    int segments = 0;
    for (int s = 0; s < circuit->sections; s++) {
        int next = (s + 1) % circuit->sections, n = circuit->length[s];
        int drift = abs(circuit->line[next] - circuit->line[s]);
        segments += n;
        if (n == 0)
            return "a section is empty";
        if (abs((int8_t)(circuit->heading[next] - circuit->heading[s])) > 18 * n)
            return "a bend is too tight";
        if (abs(circuit->slope[s]) > 124 || abs(circuit->slope[next] - circuit->slope[s]) > 127)
            return "a hill is too steep or too sharp";
        if (circuit->line[s] < 28 || circuit->line[s] > 227 || drift > 127 || drift > 20 * n)
            return "the racing line is too wide or too sudden";
        if (circuit->speed[s] < 16 || circuit->speed[s] > 127)
            return "a speed is out of range";
    }
    if (segments != circuit->segments_low + 256 * circuit->segments_high)
        return "the sections do not add up to the lap";
    return (circuit->flags[0] & SECTION_SIGN) == SIGN_START ? NULL : "the start has no sign";
}

static const char *fault_in_road(const struct road *road)
{
    double lap = plan_length(&plan);
    struct pose wanted[MAX_SEGMENTS + 1];
    plan_trace(&plan, (struct pose){0, 0, 0}, road->segments, wanted);
    if (road_gap(road) > 0.5 || fabs(road->height[road->segments]) > 0.05)
        return "the compiled road does not close";
    if (fabs(road->segments * SEGMENT_METRES / lap - 1) > 0.01)
        return "the compiled road's length is wrong";
    for (int i = 0; i < road->segments; i += 4) {
        double height = plan_height(&plan, lap * i / road->segments) - plan_height(&plan, 0);
        if (road_distance(road, wanted[i].x, wanted[i].y) > 8)
            return "the compiled road strays from the plan";
        if (fabs(road->height[i] - height) > 5)
            return "the compiled road's heights are wrong";
    }
    return NULL;
}

static const char *fault_in_signs(const struct circuit *circuit)
{
    int signs[MAX_SECTIONS], count = 0, lap = 0;
    for (int s = 0; s < circuit->sections; lap += circuit->length[s++])
        if (circuit->flags[s] & SECTION_SIGN)
            signs[count++] = lap;
    for (int i = 0; count > 2 && i < count; i++)
        if ((signs[(i + 2) % count] - signs[i] + lap) % lap <= 40)
            return "three signs are in view at once";
    return NULL;
}

static const char *fault_in_card(void)
{
    struct circuit_card card;
    make_card(&card, 1, &plan, &compiled);
    for (int row = 0; row < CIRCUIT_MAP_ROWS; row++)
        for (int column = 0; column < CIRCUIT_MAP_COLUMNS; column++)
            if ((card.map[row][column] & 0xA0) != 0xA0)
                return "the card's map is not all graphics";
    return card.map[card.start_row][card.start_column] != 0xA0 ? NULL : "the start is off the map";
}

static const char *fault_in_compiling(void)
{
    if (!compile(&plan, &compiled, &problem))
        return problem.cause;
    const char *fault = fault_in_tables(&compiled.circuit);
    fault = fault ? fault : fault_in_road(&compiled.road);
    fault = fault ? fault : fault_in_signs(&compiled.circuit);
    return fault ? fault : fault_in_card();
}

static void check_seeded_laps(void)
{
    const char *fault = NULL;
    unsigned seed = 0;
    while (!fault && ++seed <= COMPILE_SEEDS) {
        seed_laps(seed);
        struct lap_recipe recipe = random_recipe();
        if (seed == 1)
            recipe = (struct lap_recipe){CLOCKWISE, 63, MAX_LAP, MIN_RADIUS, 0.1};
        random_lap(&plan, recipe);
        fault = fault_in_compiling();
    }
    check("seeded laps compile to roads that close and keep their shape", !fault, "seed %u: %s",
          seed, fault);
}

/* Compiles a lap of the same pieces over and over. */
static bool check_lap(const char *name, const char *pieces, int times)
{
    char text[8000] = "version 1\nname Test\n";
    while (times--)
        strcat(text, pieces);
    const char *fault = source_read(text, &plan, &problem) ? fault_in_compiling() : problem.cause;
    return check(name, !fault, "%s", fault);
}

static void check_extremes(void)
{
    check_lap("the shortest lap is one bend", "left 360 radius 159.2\n", 1);
    check_lap("the longest lap is one bend", "right 360 radius 1193.6\n", 1);
    check_lap("the longest straights join the tightest hairpins",
              "straight 3702\nright 180 radius 15\n", 2);
    check_lap("a lap starts in a hairpin", "left 90 radius 15\nstraight 500\nleft 90 radius 15\n",
              2);
    check_lap("two circles make a figure of eight", "left 360 radius 80\nright 360 radius 80\n", 1);
    check_lap("hairpins follow each other with no straight",
              "right 170 radius 20\nleft 146 radius 20\n", 15);
    check_lap("pieces are shorter than a segment",
              "straight 120\nright 15 radius 15\nstraight 1\nleft 2 radius 15\nstraight 2\n"
              "right 23 radius 15\n",
              10);
    check_lap("the steepest hills meet at a crest",
              "straight 200 height 24\nstraight 200 height 0\nright 180 radius 50 height 0\n", 2);
}

/* The segment at which a sign first stands, or -1. */
static int sign_at(enum sign sign)
{
    for (int s = 0, at = 0; s < compiled.circuit.sections; at += compiled.circuit.length[s++])
        if ((compiled.circuit.flags[s] & SECTION_SIGN) == sign)
            return at;
    return -1;
}

static int section_at(int segment)
{
    int s = 0;
    while ((segment -= compiled.circuit.length[s]) >= 0)
        s++;
    return s;
}

/* The first corner, to the right, takes segments 100 to 110. */
static void check_a_corner(void)
{
    if (!check_lap("a square compiles", "straight 600\nright 90 radius 40\n", 4))
        return;
    const struct circuit *circuit = &compiled.circuit;
    const double *line = compiled.road.line;
    check("the racing line runs outside, apex, outside",
          line[92] > 3 && line[105] < -3 && line[119] > 3, "%.1f, %.1f and %.1f m to the left",
          line[92], line[105], line[119]);
    check_between("a 40 m corner is taken at 60-75 mph", circuit->speed[section_at(105)] * 1.313,
                  60, 75);
    check_equal("it has red kerbs, and posts on its outside",
                circuit->flags[section_at(105)] & ~SECTION_SIGN,
                SECTION_RED_KERBS | SECTION_POSTS | SECTION_ON_LEFT);
    check_equal("the straight has neither", circuit->flags[section_at(50)] & ~SECTION_SIGN, 0);
    check_between("a board marks the braking point", sign_at(SIGN_BRAKE), 88, 98);
    check_between("a sign for the bend comes before it", sign_at(SIGN_BEND_RIGHT), 75, 87);
    check_equal("no sign points left", sign_at(SIGN_BEND_LEFT), -1);

    check_lap(
        "a chicane compiles",
        "straight 600\nleft 60 radius 20\nright 60 radius 20\nstraight 400\nright 180 radius 90\n",
        2);
    check_between("it has a sign of its own", sign_at(SIGN_CHICANE), 70, 90);
}

static unsigned layout_of(const char *text)
{
    struct circuit_card card;
    if (!source_read(text, &plan, &problem) || !compile(&plan, &compiled, &problem))
        abort();
    make_card(&card, 1, &plan, &compiled);
    return card.layout[0] | card.layout[1] << 8;
}

/* Saved lap records hang on these values, so they must never change. */
static void check_layouts(void)
{
#define HALF_OVAL "straight 400\nright 180 radius 50\n"
    const unsigned oval = 0x9AC3;
    check_equal("a layout's CRC is what it always was",
                layout_of("version 1\nname A\n" HALF_OVAL HALF_OVAL), oval);
    check_equal("names and spelling are no part of a layout",
                layout_of("version 1\nname B\nstraight auto \"Back\"\nRIGHT 180 50\n" HALF_OVAL),
                oval);
    check("a hill is",
          layout_of("version 1\nname A\nstraight 400 height 5\nright 180 50\n" HALF_OVAL) != oval,
          "the CRC is the same");
}

int main(void)
{
    check_closure("a small gap is taken up", small_gap_is_taken_up);
    check_closure("a large gap is refused, with its size", large_gap_is_measured);
    check_closure("auto pieces get the lengths that close the lap", auto_pieces_are_found);
    check_seeded_laps();
    check_extremes();
    check_a_corner();
    check_layouts();
    return check_status();
}
