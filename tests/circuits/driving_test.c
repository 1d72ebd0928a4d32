/* The circuit tool, the player's car and the rivals must agree: on our six circuits, and on
 * imported ones. */
#include "car/rig.h"
#include "check.h"
#include "compile/targets.h"
#include "importing.h"
#include "laps.h"
#include "pace.h"
#include "read/source.h"
#include "simulation/simulation.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define GOOD_LAP_TOLERANCE 0.04
#define CARD_TOLERANCE     0.04
#define TRAFFIC_SEEDS      12
#define MOST_TICKS         (TICKS_A_SECOND * 60 * 15)

static struct plan plan;
static struct compiled compiled;
static struct circuit_targets targets;
static struct problem problem;

struct outcome {
    bool left_road, ring_differs;
    double lap_seconds;
};

/* Whether the engine has made the same cross-section of the tables as the tool did. */
static bool ring_agrees(void)
{
    const struct road *road = &compiled.road;
    return ring_heading[player_slot] ==
               (uint8_t)lround(road->centre[player_segment].heading / HEADING_STEP) &&
           ring_slope[player_slot] == lround(road->slope[player_segment] / SLOPE_STEP) &&
           ring_line[player_slot] == lround(MIDDLE_LINE + road->line[player_segment] / LINE_STEP);
}

/* An out lap and a flying lap by the autopilot, alone. */
static void drive_good_lap(void *results)
{
    struct outcome *outcome = results;
    outing.gearing = MAX_GEARING / 2;
    rig_start(0, DEFAULT_WING, DEFAULT_WING);
    autopilot_on = 1;
    long lap = lap_segments * 256L;
    for (long tick = 0; tick < MOST_TICKS && rig_distance < 2 * lap; tick++) {
        outcome->left_road |= (rig_tick(0) & PLAYER_ON_GRASS) != 0;
        outcome->ring_differs |= !ring_agrees();
        outcome->lap_seconds += rig_distance > lap ? 1.0 / TICKS_A_SECOND : 0;
    }
}

/* The car is mended, since running into a pile-up says nothing about the circuit. */
static void drive_first_lap(void *results)
{
    struct outcome *outcome = results;
    simulation_start();
    for (long tick = 0; tick < MOST_TICKS && race_lap < 2; tick++) {
        player_damage = 0;
        simulation_tick();
        outcome->left_road |= (player_state & PLAYER_ON_GRASS) != 0;
    }
    outcome->left_road |= race_lap < 2;
}

/* From last on the grid, against each class in turn. */
static int mishaps_in_traffic(void)
{
    int mishaps = 0;
    for (unsigned seed = 1; seed <= TRAFFIC_SEEDS; seed++) {
        struct outcome outcome = {0};
        simulation_describe(MODE_DEMO, seed);
        outing.rival_class = seed % CLASSES;
        outing.rival_form = targets.rival_form;
        simulation_run(drive_first_lap, &outcome, sizeof outcome);
        mishaps += outcome.left_road;
    }
    return mishaps;
}

static void drive_outing(void *results)
{
    (void)results;
    simulation_start();
    for (long tick = 0; tick < MOST_TICKS && !outing.end; tick++) {
        simulation_tick();
    }
    simulation_finish();
}

/* The best lap of any rival in qualifying. */
static double rivals_lap(enum rival_class rival_class)
{
    struct outcome unused = {0};
    simulation_describe(MODE_QUALIFYING, 1);
    simulation_take_targets(&targets);
    outing.rival_class = rival_class;
    outing.minutes = (uint8_t)(2 + compiled.lap_seconds * 3 / 60);
    simulation_run(drive_outing, &unused, sizeof unused);
    double best = INFINITY;
    for (int driver = 0; driver < CARS; driver++)
        best = fmin(best, (outing.best_low[driver] + 256 * outing.best_high[driver]) / 50.0);
    return best;
}

static double seconds(const uint8_t *time)
{
    return (time[0] + 256 * time[1]) * FIELD_TIME;
}

static const char *on_circuit(const char *what)
{
    static char name[300];
    snprintf(name, sizeof name, "%s: %s", plan.name, what);
    return name;
}

static void check_circuit(char *text, bool is_ours)
{
    bool good = text && source_read(text, &plan, &problem) && compile(&plan, &compiled, &problem);
    free(text);
    if (!check(on_circuit("it compiles"), good, "line %d: %s", problem.line, problem.cause))
        return;
    circuit = compiled.circuit;
    find_targets(&targets, &compiled);

    struct outcome lap = {0};
    simulation_run(drive_good_lap, &lap, sizeof lap);
    check(on_circuit("the engine makes the road that the tool meant"), !lap.ring_differs,
          "it differs");
    check(on_circuit("the autopilot keeps to the road"), !lap.left_road, "it touched the grass");
    /* About one such lap in 100 has a touch from a rival that puts it off. */
    check_between(on_circuit("it nearly always does so in traffic"), mishaps_in_traffic(), 0, 1);
    check_between(on_circuit("the silver medal is for the autopilot's lap"),
                  seconds(targets.medal_time[MEDAL_SILVER]) / lap.lap_seconds,
                  1 - GOOD_LAP_TOLERANCE, 1 + GOOD_LAP_TOLERANCE);
    double worst = 0, last = INFINITY;
    bool graded = true;
    for (int rung = 0; rung < CLASSES; rung++) {
        double rival = rivals_lap(rung), card = seconds(targets.class_lap[WEATHER_DRY][rung]);
        worst = fmax(worst, fabs(rival * rival_pace(2) / 256 / card - 1));
        graded &= rival < last * 0.98;
        last = rival;
    }
    check_between(on_circuit("the card has each class's time"), worst, 0, CARD_TOLERANCE);
    check(on_circuit("each class is quicker than the last"), graded, "one is not");
    if (!is_ours)
        return;

    check(on_circuit("the grid is on a straight"),
          plan.piece[plan.pieces - 1].angle == 0 &&
              plan.piece[plan.pieces - 1].length >= 24 * SEGMENT_METRES,
          "the last piece is a bend, or short");
}

static void check_import(const char *name, struct lap_recipe recipe)
{
    random_lap(&plan, recipe);
    char *survey = survey_text(&plan, 5, 0.1);
    bool good = import_text(name, survey, NO_OPTIONS);
    problem = imported.problem;
    free(survey);
    check_circuit(good ? strdup(imported.text) : NULL, false);
}

/* Tests the circuit files that are named, if any are. */
int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        check_circuit(text_load(argv[i], &problem), false);
    if (argc > 1)
        return check_status();

    glob_t ours;
    glob("assets/circuits/*.circuit", 0, NULL, &ours);
    check_equal("we have six circuits", (long)ours.gl_pathc, 6);
    for (size_t i = 0; i < ours.gl_pathc; i++)
        check_circuit(text_load(ours.gl_pathv[i], &problem), true);
    globfree(&ours);

    seed_laps(1);
    check_import("a long import", (struct lap_recipe){CLOCKWISE, 26, 7000, 10, 0.04});
    check_import("a short import", (struct lap_recipe){ANTICLOCKWISE, 9, 1200, 12, 0.06});
    check_import("a crossing import", (struct lap_recipe){FIGURE_OF_EIGHT, 16, 4500, 15, 0});
    return check_status();
}
