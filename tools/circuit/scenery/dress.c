#include "dress.h"

#include "choose.h"

#include <string.h>

#define FURTHEST_MOVE 2 /* cells that a thing may be moved, to find a free one */
#define CLEARANCE     9 /* metres from a thing to the middle of any part of the road */

/* Boards stand only where the road is nearly straight from them to the braking point. */
#define BOARD_METRES    50
#define BOARDED_TURN    (40 / DEGREES)
#define LANDMARK_BEYOND 3 /* segments past a corner's slowest point */

#define GRID_SEGMENTS 24

#define BEND_TURN  (12 / DEGREES) /* in BEND_REACH segments each way */
#define BEND_REACH 4

struct dresser {
    struct scenery *scenery;
    const struct road *road;
    const struct shape_art *shapes[OWN_SHAPES];
    int kinds; /* of own shapes */
    int shape_bytes;
};

/* The kind that has this shape, from `first` on. It is added if need be, or THING_NONE if there is
 * no room. A shape that is both a landmark and a filler is stored once. */
static int kind_of(struct dresser *dresser, const struct shape_art *shape, int first)
{
    struct scenery *scenery = dresser->scenery;
    int start = dresser->shape_bytes;
    for (int own = 0; own < dresser->kinds; own++) {
        int kind = THING_FIRST_OWN + own;
        if (dresser->shapes[own] != shape)
            continue;
        if (kind >= first)
            return kind;
        start = scenery->shape_starts[own];
    }
    if (dresser->kinds == OWN_SHAPES || start + shape->length > OWN_SHAPE_BYTES)
        return THING_NONE;
    memcpy(scenery->shapes + start, shape->bytes, (size_t)shape->length);
    if (start == dresser->shape_bytes)
        dresser->shape_bytes += shape->length;
    scenery->shape_starts[dresser->kinds] = (uint8_t)start;
    dresser->shapes[dresser->kinds] = shape;
    return THING_FIRST_OWN + dresser->kinds++;
}

static bool is_clear_of_road(const struct dresser *dresser, int segment, bool on_left)
{
    double offset = ROAD_WIDTH / 2 * (1 + dresser->scenery->look.set_back);
    struct pose place = road_point(dresser->road, segment, on_left ? offset : -offset);
    return road_distance(dresser->road, place.x, place.y) > CLEARANCE;
}

static bool put(struct dresser *dresser, int kind, int segment, bool on_left)
{
    struct scenery *scenery = dresser->scenery;
    segment = road_wrap(dresser->road, segment);
    uint8_t *cell = &scenery->things[segment / scenery->cell_segments];
    if (*cell || (kind >= THING_FIRST_OWN && !is_clear_of_road(dresser, segment, on_left)))
        return false;
    *cell = (uint8_t)(kind << THING_KIND_SHIFT | (on_left ? THING_ON_LEFT : 0) |
                      segment % scenery->cell_segments * 4 / scenery->cell_segments);
    return true;
}

static bool put_near(struct dresser *dresser, int kind, int segment, bool on_left)
{
    for (int away = 0; kind && away <= FURTHEST_MOVE * dresser->scenery->cell_segments; away++)
        if (put(dresser, kind, segment + away, on_left) ||
            put(dresser, kind, segment - away, on_left))
            return true;
    return false;
}

/* They count down to where the road turns in, on the outside. */
static void put_boards(struct dresser *dresser, const struct corner *corner)
{
    double turned = 0;
    int segment = corner->slowest - 1;
    while (segment > corner->braking_point && fabs(road_turn(dresser->road, segment - 1)) > 0.05)
        segment--;
    for (int kind = THING_BOARD_50, turn_in = segment; kind >= THING_BOARD_150; kind--) {
        double metres = (THING_BOARD_50 + 1 - kind) * BOARD_METRES;
        for (; segment > turn_in - lround(metres / SEGMENT_METRES); segment--)
            turned += segment > corner->braking_point ? 0 : fabs(road_turn(dresser->road, segment));
        if (turned > BOARDED_TURN)
            return;
        put(dresser, kind, segment, corner->to_right);
    }
}

static bool put_authors_things(struct dresser *dresser, const struct plan *plan,
                               struct problem *problem)
{
    for (const struct placing *thing = plan->placing; thing < plan->placing + plan->placings;
         thing++) {
        const struct shape_art *shape = choose_shape(thing->name, thing->line, problem);
        if (!shape)
            return false;
        int kind = kind_of(dresser, shape, THING_FIRST_OWN);
        if (!kind)
            return refuse(problem, thing->line,
                          "no room for another kind of object: a circuit holds %d kinds, whose "
                          "shapes take %d bytes in all",
                          OWN_SHAPES, OWN_SHAPE_BYTES);
        double length = plan->piece[thing->piece].length;
        double metres = thing->has_distance ? thing->distance : length / 2;
        if (metres > length + SEGMENT_METRES)
            return refuse(problem, thing->line, "the straight or bend above is only %.0f m long",
                          length);
        for (int piece = 0; piece < thing->piece; piece++)
            metres += plan->piece[piece].length;
        int segment = (int)lround(metres / plan_length(plan) * dresser->road->segments);
        if (!put_near(dresser, kind, segment, thing->on_left))
            return refuse(problem, thing->line,
                          "no room for the %s: objects stand %d m apart, and clear of the road",
                          shape->name, dresser->scenery->cell_segments * SEGMENT_METRES);
    }
    return true;
}

/* The same every time, so that a circuit always builds to the same bytes. */
static int next_random(uint32_t *state, int range)
{
    *state = *state * 1103515245 + 12345;
    return (int)(*state >> 16) % range;
}

/* Sides take turns, but nothing stands inside a bend, where it would hide the road. */
static void fill(struct dresser *dresser, const int *kinds, int count, int percent)
{
    uint32_t state = (uint32_t)dresser->road->segments;
    bool on_left = false;
    for (int cell = 0; count && cell < dresser->scenery->cells; cell++) {
        int segment = cell * dresser->scenery->cell_segments + next_random(&state, 2);
        double turn = road_turn_over(dresser->road, segment - BEND_REACH, 2 * BEND_REACH);
        bool side = fabs(turn) > BEND_TURN ? turn > 0 : !on_left;
        if (next_random(&state, 100) < percent &&
            put(dresser, kinds[next_random(&state, count)], segment, side))
            on_left = side;
    }
}

/* The start is the busiest picture of a race, and the engine has had no chance to shed anything. */
static void shed_fillers_by_grid(struct dresser *dresser)
{
    struct scenery *scenery = dresser->scenery;
    for (int segment = -GRID_SEGMENTS; segment < 0; segment++) {
        uint8_t *cell =
            &scenery->things[road_wrap(dresser->road, segment) / scenery->cell_segments];
        if ((*cell & THING_KIND) >> THING_KIND_SHIFT >= scenery->first_filler)
            *cell |= THING_SHED;
    }
}

static void divide_lap(struct scenery *scenery, int segments)
{
    int size = segments > 4 * MAX_CELLS ? 8 : 4;
    scenery->cell_segments = (uint8_t)size;
    scenery->cells = (uint8_t)((segments + size - 1) / size);
    scenery->last_cell_segments = (uint8_t)(segments - (scenery->cells - 1) * size);
}

bool dress(const struct plan *plan, struct compiled *compiled, struct problem *problem)
{
    struct scenery *scenery = &compiled->circuit.scenery;
    struct dresser dresser = {.scenery = scenery, .road = &compiled->road};
    const struct look_art *look = choose_look(plan, compiled, problem);
    if (!look)
        return false;
    memcpy(&scenery->look, look->bytes, sizeof scenery->look);
    divide_lap(scenery, compiled->road.segments);

    const struct corner *first = compiled->corners.corner, *after = first;
    while (after < first + compiled->corners.count && after->drop >= HARD_STOP)
        put_boards(&dresser, after++);
    if (!put_authors_things(&dresser, plan, problem))
        return false;

    const struct shape_art *landmark = choose_shape(look->landmark, 0, problem);
    const struct shape_art *stand = choose_shape("grandstand", 0, problem);
    if (!landmark || !stand)
        return false;
    int kind = kind_of(&dresser, landmark, THING_FIRST_OWN);
    for (const struct corner *corner = first; corner < after; corner++)
        if (!put_near(&dresser, kind, corner->slowest + LANDMARK_BEYOND, corner->to_right))
            put_near(&dresser, kind, corner->slowest + LANDMARK_BEYOND, !corner->to_right);
    kind = kind_of(&dresser, stand, THING_FIRST_OWN);
    put_near(&dresser, kind, -8, false);
    put_near(&dresser, kind, 4, true);

    int fillers[sizeof look->fillers / sizeof *look->fillers], count = 0;
    scenery->first_filler = (uint8_t)(THING_FIRST_OWN + dresser.kinds);
    for (size_t i = 0; i < sizeof fillers / sizeof *fillers; i++) {
        const struct shape_art *shape = choose_shape(look->fillers[i], 0, problem);
        if (!shape)
            return false;
        fillers[count] = kind_of(&dresser, shape, scenery->first_filler);
        count += fillers[count] != THING_NONE;
    }
    fill(&dresser, fillers, count, look->percent_filled);
    shed_fillers_by_grid(&dresser);
    return true;
}
