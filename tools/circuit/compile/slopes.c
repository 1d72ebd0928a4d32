/* Rounds the slopes, so that the road keeps to the planned heights and comes back to its own. */
#include "slopes.h"

#include <stdlib.h>

#define STEEPEST 124

/* Costs, in units of one segment lying one metre above the plan. */
#define GAP_COST   20000.0 /* for a square metre of the step at the end of the lap */
#define SLOPE_COST 0.5     /* for a slope that is one step out */
#define SHARP_COST 1e7     /* for each step by which a section's slope changes too much */

struct hills {
    const struct cuts *cuts;
    const struct road *planned;
    const uint8_t *length;
    int slope[MAX_SECTIONS];
    double rise[MAX_SECTIONS];
};

static void trace_section(struct hills *hills, int s)
{
    int first = hills->slope[s], next = hills->slope[(s + 1) % hills->cuts->count];
    double sum = (next - first) / 2.0;
    for (int k = 0; k < hills->length[s]; k++)
        sum += section_value(first, next - first, k, hills->length[s]);
    hills->rise[s] = sum * SLOPE_STEP * SEGMENT_METRES;
}

static void tilt(struct hills *hills, int s, int by)
{
    hills->slope[s] += by;
    trace_section(hills, s);
    trace_section(hills, (s + hills->cuts->count - 1) % hills->cuts->count);
}

static double cost(const struct hills *hills, double gap_cost)
{
    const struct cuts *cuts = hills->cuts;
    double height = 0, total = 0;
    for (int s = 0; s < cuts->count; s++) {
        height += hills->rise[s];
        double above = height - hills->planned->height[cuts->at[s + 1]];
        double steeper = hills->slope[s] - hills->planned->slope[cuts->at[s]] / SLOPE_STEP;
        int excess = abs(hills->slope[(s + 1) % cuts->count] - hills->slope[s]) - MAX_CHANGE;
        total += hills->length[s] * above * above + SLOPE_COST * steeper * steeper +
                 (excess > 0 ? SHARP_COST * excess : 0);
    }
    return total + gap_cost * height * height;
}

static void improve(struct hills *hills, double gap_cost)
{
    double least = cost(hills, gap_cost);
    for (bool improved = true; improved;) {
        improved = false;
        for (int s = 0; s < hills->cuts->count; s++) {
            for (int by = -1; by <= 1; by += 2) {
                tilt(hills, s, by);
                double tried = cost(hills, gap_cost);
                if (tried < least - 1e-9 && abs(hills->slope[s]) <= STEEPEST) {
                    least = tried;
                    improved = true;
                } else {
                    tilt(hills, s, -by);
                }
            }
        }
    }
}

void fit_slopes(struct circuit *circuit, const struct cuts *cuts, const struct road *planned)
{
    struct hills hills = {.cuts = cuts, .planned = planned, .length = circuit->length};
    for (int s = 0; s < cuts->count; s++)
        tilt(&hills, s, (int)lround(planned->slope[cuts->at[s]] / SLOPE_STEP));
    improve(&hills, GAP_COST / 1000);
    improve(&hills, GAP_COST);
    for (int s = 0; s < cuts->count; s++)
        circuit->slope[s] = (int8_t)hills.slope[s];
}
