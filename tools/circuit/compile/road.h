/* A lap segment by segment, in metres, radians and metres a second. */
#ifndef ROAD_H
#define ROAD_H

#include "circuit.h"
#include "read/plan.h"

#define MAX_SEGMENTS 1600

/* The size of one step of each of circuit.h's units. */
#define HEADING_STEP (TURN / 256)
#define SLOPE_STEP   (1.0 / 1024)
#define LINE_STEP    (3.0 / 64)
#define FIELD_TIME   (1 / 50.0)
#define TICK_TIME    (2 * FIELD_TIME)
#define SPEED_STEP   (SEGMENT_METRES / 256.0 / TICK_TIME)

#define MIDDLE_LINE 127.5
#define MAX_CHANGE  127 /* of a heading, slope or line within a section */
#define TIGHTEST    17  /* steps of heading in a segment: a little over the tightest hairpin's */

/* Entries are for the cross-sections where segments start; one more has the end of the lap. */
struct road {
    int segments;
    struct pose centre[MAX_SEGMENTS + 1];
    double distance[MAX_SEGMENTS + 1];
    double height[MAX_SEGMENTS + 1]; /* above the start line */
    double slope[MAX_SEGMENTS + 1];
    double line[MAX_SEGMENTS + 1]; /* the racing line, to the left of the centre */
};

/* The road that the author meant, with crests and dips rounded, and no racing line yet. Marks the
 * cross-sections at which pieces end. */
void road_from_plan(struct road *road, const struct plan *plan, bool *ends_piece);

/* The road that the engine makes of a compiled circuit. */
void road_from_circuit(struct road *road, const struct circuit *circuit);

/* The engine's value at cross-section k, from 0 to n, of a section of n segments. */
int section_value(int first, int change, int k, int n);

/* Where segment k of such a section leads, from a pose that need only have its place. */
struct pose section_step(struct pose from, int first_heading, int turn, int k, int n);

/* Any segment number, brought within the lap. */
int road_wrap(const struct road *road, int segment);

/* The point this far to the left of the centre, at any segment number. */
struct pose road_point(const struct road *road, int segment, double left);

/* The angle that the road turns through in a segment, or in several. */
double road_turn(const struct road *road, int segment);
double road_turn_over(const struct road *road, int from, int segments);

/* How far the end of the lap is from its start, on the level. */
double road_gap(const struct road *road);

void road_height_range(const struct road *road, double *lowest, double *highest);

/* How far a point is from the nearest part of the centre line. */
double road_distance(const struct road *road, double x, double y);

#endif
