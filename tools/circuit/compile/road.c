#include "road.h"

/* A change of gradient is spread over this distance. */
#define VERTICAL_CURVE 72.0

/* A piece shorter than this may share its section with what comes before it. */
#define SHORT_PIECE (2 * SEGMENT_METRES)

static void add_up_heights(struct road *road)
{
    road->height[0] = 0;
    for (int i = 0; i < road->segments; i++)
        road->height[i + 1] = road->height[i] + (road->distance[i + 1] - road->distance[i]) *
                                                    (road->slope[i] + road->slope[i + 1]) / 2;
}

/* Gives each piece a whole number of segments, a little longer or shorter than the engine's. */
static void divide_pieces(struct road *road, const struct plan *plan, bool *ends_piece)
{
    struct pose start = {0, 0, 0};
    double covered = 0;
    int i = 0;
    road->centre[0] = start;
    road->distance[0] = 0;
    for (int p = 0; p < plan->pieces; p++) {
        const struct piece *piece = &plan->piece[p];
        double turn = fabs(start.heading + piece->angle - road->centre[i].heading) / HEADING_STEP;
        int count = (int)lround((covered + piece->length - road->distance[i]) / SEGMENT_METRES);
        if (count > 0 || p == plan->pieces - 1 || piece[1].length >= SHORT_PIECE)
            count = (int)fmax(count, ceil(turn / TIGHTEST));
        for (int k = 1; k <= count; k++) {
            double share = (double)k / count;
            road->centre[++i] = pose_along(start, piece->length * share, piece->angle * share);
            road->distance[i] = covered + piece->length * share;
            ends_piece[i] = k == count;
        }
        start = pose_along(start, piece->length, piece->angle);
        covered += piece->length;
    }
    road->segments = i;
    road->centre[i] = start;
    road->distance[i] = covered;
}

void road_from_plan(struct road *road, const struct plan *plan, bool *ends_piece)
{
    divide_pieces(road, plan, ends_piece);
    for (int i = 0; i <= road->segments; i++) {
        double rise = plan_height(plan, road->distance[i] + VERTICAL_CURVE / 2) -
                      plan_height(plan, road->distance[i] - VERTICAL_CURVE / 2);
        road->slope[i] = rise / VERTICAL_CURVE;
        road->line[i] = 0;
    }
    add_up_heights(road);
}

int section_value(int first, int change, int k, int n)
{
    return first + change * (k * 256 / n) / 256;
}

struct pose section_step(struct pose from, int first_heading, int turn, int k, int n)
{
    static double sine[256];
    if (sine[64] == 0)
        for (int i = 0; i < 256; i++)
            sine[i] = sin(i * HEADING_STEP);
    int before = section_value(first_heading, turn, k, n);
    int after = section_value(first_heading, turn, k + 1, n);
    int along = (before + after) >> 1;
    return (struct pose){from.x + SEGMENT_METRES * sine[along & 255],
                         from.y + SEGMENT_METRES * sine[(along + 64) & 255], after * HEADING_STEP};
}

void road_from_circuit(struct road *road, const struct circuit *circuit)
{
    int i = 0, heading = circuit->heading[0];
    road->centre[0] = (struct pose){0, 0, heading * HEADING_STEP};
    for (int s = 0; s < circuit->sections; s++) {
        int next = (s + 1) % circuit->sections, n = circuit->length[s];
        int turn = (int8_t)(circuit->heading[next] - circuit->heading[s]);
        int steepening = (int8_t)(circuit->slope[next] - circuit->slope[s]);
        int drift = (int8_t)(circuit->line[next] - circuit->line[s]);
        for (int k = 0; k < n; k++, i++) {
            road->centre[i + 1] = section_step(road->centre[i], heading, turn, k, n);
            road->slope[i] = section_value(circuit->slope[s], steepening, k, n) * SLOPE_STEP;
            road->line[i] =
                (section_value(circuit->line[s], drift, k, n) - MIDDLE_LINE) * LINE_STEP;
        }
        heading += turn;
    }
    road->segments = i;
    for (int k = 0; k <= i; k++)
        road->distance[k] = k * SEGMENT_METRES;
    road->slope[i] = road->slope[0];
    road->line[i] = road->line[0];
    add_up_heights(road);
}

int road_wrap(const struct road *road, int segment)
{
    return (segment % road->segments + road->segments) % road->segments;
}

struct pose road_point(const struct road *road, int segment, double left)
{
    struct pose point = road->centre[road_wrap(road, segment)];
    point.x -= left * cos(point.heading);
    point.y += left * sin(point.heading);
    return point;
}

double road_turn(const struct road *road, int segment)
{
    int i = road_wrap(road, segment);
    return road->centre[i + 1].heading - road->centre[i].heading;
}

double road_turn_over(const struct road *road, int from, int segments)
{
    double turn = 0;
    for (int i = from; i < from + segments; i++)
        turn += road_turn(road, i);
    return turn;
}

double road_gap(const struct road *road)
{
    return hypot(road->centre[road->segments].x, road->centre[road->segments].y);
}

void road_height_range(const struct road *road, double *lowest, double *highest)
{
    *lowest = *highest = 0;
    for (int i = 0; i < road->segments; i++) {
        *lowest = fmin(*lowest, road->height[i]);
        *highest = fmax(*highest, road->height[i]);
    }
}

double road_distance(const struct road *road, double x, double y)
{
    double least = INFINITY;
    for (const struct pose *from = road->centre; from < road->centre + road->segments; from++) {
        double distance =
            chord_distance(x - from->x, y - from->y, from[1].x - from->x, from[1].y - from->y);
        least = distance < least ? distance : least;
    }
    return least;
}
