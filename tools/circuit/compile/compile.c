#include "compile.h"

#include "cuts.h"
#include "line.h"
#include "shape.h"
#include "slopes.h"
#include "speeds.h"

bool compile(const struct plan *plan, struct compiled *compiled, struct problem *problem)
{
    struct circuit *circuit = &compiled->circuit;
    struct road *road = &compiled->road, planned;
    struct cuts cuts;
    bool ends_piece[MAX_SEGMENTS + 1];
    double speeds[MAX_SEGMENTS];

    road_from_plan(&planned, plan, ends_piece);
    find_racing_line(&planned);
    if (!choose_cuts(&cuts, &planned, ends_piece))
        return refuse(problem, plan->piece[plan->pieces - 1].line,
                      "the lap needs more than the engine's %d sections: use fewer bends or hills",
                      MAX_SECTIONS);
    *circuit = (struct circuit){.sections = (uint8_t)cuts.count};
    fit_shape(circuit, &cuts, &planned);
    fit_slopes(circuit, &cuts, &planned);

    /* Rounding has moved the road a little, so the rest is worked out on the road as built. */
    road_from_circuit(road, circuit);
    circuit->segments_low = (uint8_t)road->segments;
    circuit->segments_high = (uint8_t)(road->segments >> 8);
    find_racing_line(road);
    fit_line(circuit, road);
    fit_speeds(circuit, road);
    compiled->lap_seconds = lap_seconds(circuit, speeds);
    road_from_circuit(road, circuit);
    find_corners(&compiled->corners, road, speeds);
    place_signs(circuit, road, &compiled->corners);
    return true;
}
