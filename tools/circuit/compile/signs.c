#include "signs.h"

#include <stdlib.h>

/* Bends tighter than these radii, in metres, get red kerbs, and posts too. */
#define KERB_RADIUS 260
#define POST_RADIUS 130

/* The picture has time for two signs in the segments that it shows. */
#define VIEW_SEGMENTS 41
#define SIGNS_IN_VIEW 2

#define SIGNED_BRAKING  4.0 /* m/s: a corner that takes off less speed has no sign */
#define BOARD_BRAKING   8.0 /* nor a braking board */
#define WARNING         12  /* segments from a bend's sign to its braking point, at best */
#define CHICANE_TURN    (25 / DEGREES) /* each way */
#define CHICANE_REACH   14             /* segments */
#define BRAKING_PAUSE   2              /* segments off the brakes that do not end a braking zone */
#define MISLEADING_TURN (12 / DEGREES)

/* The outside of a bend to the right is on the left. */
static uint8_t outside(bool to_right)
{
    return to_right ? SECTION_ON_LEFT : 0;
}

static void mark_bends(struct circuit *circuit, const struct road *road)
{
    for (int s = 0, at = 0; s < circuit->sections; at += circuit->length[s++]) {
        double turn = road_turn_over(road, at, circuit->length[s]);
        /* One step of heading in a short section is rounding, not a corner. */
        double context = road_turn_over(road, at - 2, circuit->length[s] + 4);
        if (fabs(context) < 3.5 * HEADING_STEP && fabs(turn) < 3.5 * HEADING_STEP)
            continue;
        double metres = circuit->length[s] * SEGMENT_METRES;
        if (fabs(turn) * KERB_RADIUS > metres)
            circuit->flags[s] |= SECTION_RED_KERBS;
        if (fabs(turn) * POST_RADIUS > metres && s > 0)
            circuit->flags[s] |= SECTION_POSTS | outside(turn > 0);
    }
}

/* The first way that the road turns in earnest, and whether it turns straight back. */
static void find_direction(const struct road *road, struct corner *corner)
{
    double turn = 0, most = 0;
    int i = corner->slowest - CHICANE_REACH / 3;
    for (; i < corner->slowest + CHICANE_REACH; i++) {
        turn += road_turn(road, i);
        if (fabs(most) >= CHICANE_TURN && (most - turn) * copysign(1, most) >= CHICANE_TURN) {
            corner->is_chicane = true;
            break;
        }
        if (fabs(turn) > fabs(most))
            most = turn;
    }
    corner->to_right = most > 0;
}

static double gain_in(const struct road *road, const double *speeds, int segment)
{
    return speeds[road_wrap(road, segment + 1)] - speeds[road_wrap(road, segment)];
}

void find_corners(struct corners *list, const struct road *road, const double *speeds)
{
    struct corner *corners = list->corner;
    int count = 0;
    for (int i = 0; i < road->segments && count < MAX_SECTIONS; i++) {
        if (gain_in(road, speeds, i - 1) < 0 || gain_in(road, speeds, i) >= 0)
            continue;
        struct corner corner = {.braking_point = i, .slowest = i};
        for (int j = i; j <= corner.slowest + BRAKING_PAUSE && j < i + road->segments; j++)
            if (gain_in(road, speeds, j) < 0)
                corner.slowest = j + 1;
        corner.drop = speeds[i] - speeds[road_wrap(road, corner.slowest)];
        if (corner.drop < SIGNED_BRAKING)
            continue;
        find_direction(road, &corner);
        int place = count++;
        for (; place > 0 && corners[place - 1].drop < corner.drop; place--)
            corners[place] = corners[place - 1];
        corners[place] = corner;
        i = corner.slowest;
    }
    list->count = count;
}

static bool too_many_signs(const struct circuit *circuit)
{
    for (int first = 0; first < circuit->sections; first++) {
        int signs = 0;
        for (int s = first, reach = 0; reach <= VIEW_SEGMENTS; s = (s + 1) % circuit->sections) {
            signs += (circuit->flags[s] & SECTION_SIGN) != SIGN_NONE;
            reach += circuit->length[s];
        }
        if (signs > SIGNS_IN_VIEW)
            return true;
    }
    return false;
}

/* Puts a sign at the free section that starts nearest to a segment, between two others. */
static bool put_sign(struct circuit *circuit, const struct road *road, int earliest, int wanted,
                     int latest, uint8_t sign_and_side)
{
    int best = -1, least = road->segments;
    for (int s = 0, at = 0; s < circuit->sections; at += circuit->length[s++]) {
        int segment = earliest + road_wrap(road, at - earliest);
        if (segment <= latest && abs(segment - wanted) < least &&
            (circuit->flags[s] & SECTION_SIGN) == SIGN_NONE) {
            least = abs(segment - wanted);
            best = s;
        }
    }
    if (best < 0)
        return false;
    /* Where there are posts, the sign must take their side. */
    uint8_t before = circuit->flags[best];
    circuit->flags[best] |= before & SECTION_POSTS ? sign_and_side & SECTION_SIGN : sign_and_side;
    if (too_many_signs(circuit))
        circuit->flags[best] = before;
    return circuit->flags[best] != before;
}

/* A sign must not stand before a bend the other way, which it would seem to describe. */
static int earliest_warning(const struct road *road, const struct corner *corner)
{
    int at = corner->braking_point + 1;
    double contrary = 0;
    while (at > corner->braking_point - 2 * WARNING && contrary < MISLEADING_TURN)
        contrary += fmax(0, road_turn(road, --at) * (corner->to_right ? -1 : 1));
    return at;
}

static void sign_corner(struct circuit *circuit, const struct road *road,
                        const struct corner *corner)
{
    int brake = corner->braking_point, earliest = earliest_warning(road, corner);
    uint8_t side = outside(corner->to_right);
    uint8_t sign = corner->is_chicane ? SIGN_CHICANE
                   : corner->to_right ? SIGN_BEND_RIGHT
                                      : SIGN_BEND_LEFT;
    /* With room for only one, the bend's sign matters more, and stands at the braking point. */
    struct circuit without_signs = *circuit;
    if (corner->drop >= BOARD_BRAKING &&
        put_sign(circuit, road, brake - 1, brake, brake + 1, SIGN_BRAKE | side) &&
        put_sign(circuit, road, earliest, brake - WARNING, brake - WARNING / 3, sign | side))
        return;
    *circuit = without_signs;
    put_sign(circuit, road, earliest, brake, brake + 1, sign | side);
}

void place_signs(struct circuit *circuit, const struct road *road, const struct corners *corners)
{
    mark_bends(circuit, road);
    circuit->flags[0] |= SIGN_START;
    for (int i = 0; i < corners->count; i++)
        sign_corner(circuit, road, &corners->corner[i]);
}
