/* Whole laps of each compiled circuit named on the command line, or else of those on the disc: by
 * the autopilot, and by a newcomer at the keyboard. */
#include <glob.h>
#include <stdlib.h>

#include "check.h"
#include "drivers.h"
#include "rig.h"
#include "simulation/simulation.h"

#define LAPS          3
#define SLOWEST_SPEED 20 /* a run that averages less has failed */

struct run {
    bool finished;
    uint8_t seen;    /* every flag of player_state */
    double last_lap; /* seconds */
};

static struct run drive(uint8_t (*driver)(long tick))
{
    struct run run = {0};
    long lap = lap_segments * 256L;

    for (long tick = 0; tick < LAPS * lap / SLOWEST_SPEED && !run.finished; tick++) {
        run.seen |= rig_tick(driver(tick));
        if (rig_distance > (LAPS - 1) * lap)
            run.last_lap += TICK_SECONDS;
        run.finished = rig_distance >= LAPS * lap;
    }
    return run;
}

static uint8_t hands_off(long tick)
{
    (void)tick;
    return 0;
}

struct race {
    uint8_t seen;
    long ticks;
    long ticks_on_grass;
};

static void race_demo(void *results)
{
    struct race *race = results;

    simulation_start();
    for (; !outing.end && race->ticks < 20000; race->ticks++) {
        simulation_tick();
        race->seen |= player_state;
        race->ticks_on_grass += !!(player_state & PLAYER_ON_GRASS);
    }
}

static void test_traffic(const char *path)
{
    char name[200];
    struct race race = {0};

    simulation_load(path);
    simulation_describe(MODE_DEMO, 1);
    outing.rival_class = CLASS_NOVICE;
    simulation_run(race_demo, &race, sizeof race);
    int place = simulation_place();
    snprintf(name, sizeof name, "the autopilot comes through the Novices on %s", path);
    check(name,
          outing.end == END_FINISHED && place <= CARS / 2 && !(race.seen & PLAYER_CRASHED) &&
              race.ticks_on_grass < race.ticks / 50,
          "place %d, %ld ticks on the grass", place, race.ticks_on_grass);
}

static void test_circuit(const char *path)
{
    char name[200];

    simulation_load(path);
    outing.gearing = MAX_GEARING / 2;

    struct run autopilot = {0};
    for (int wing = 0; wing < 3; wing++) {
        static const uint8_t wings[] = {0, MAX_WING, DEFAULT_WING};
        rig_start(0, wings[wing], wings[wing]);
        autopilot_on = 1;
        autopilot = drive(hands_off);
        snprintf(name, sizeof name, "the autopilot keeps off the grass of %s, wings %d", path,
                 wings[wing]);
        check(name, autopilot.finished && !(autopilot.seen & PLAYER_ON_GRASS), "state %02X",
              autopilot.seen);
    }

    rig_start(ALL_AIDS, DEFAULT_WING, DEFAULT_WING);
    struct run aided = drive(newcomer);
    snprintf(name, sizeof name, "a newcomer drives three laps of %s clear of the barrier", path);
    check(name, aided.finished && !(aided.seen & PLAYER_CRASHED), "state %02X", aided.seen);

    rig_start(AID_ENGINE | AID_GEARS, DEFAULT_WING, DEFAULT_WING);
    struct run unaided = drive(practised_driver);
    snprintf(name, sizeof name, "a practised driver does so on %s with no steering aid", path);
    check(name, unaided.finished && !(unaided.seen & PLAYER_CRASHED), "state %02X", unaided.seen);

    printf("# %s: autopilot %.2f s, newcomer %.2f s, practised driver %.2f s\n", path,
           autopilot.last_lap, aided.last_lap, unaided.last_lap);
}

static void test_all(char **paths, size_t count)
{
    /* The races come first, since they need the engine's variables untouched. */
    for (size_t i = 0; i < count; i++)
        test_traffic(paths[i]);
    for (size_t i = 0; i < count; i++)
        test_circuit(paths[i]);
}

int main(int argc, char **argv)
{
    glob_t found;

    if (argc > 1) {
        test_all(argv + 1, (size_t)argc - 1);
    } else if (check("there are circuits to lap", !glob("build/circuits/C[1-8]", 0, NULL, &found),
                     "none is built")) {
        test_all(found.gl_pathv, found.gl_pathc);
        globfree(&found);
    }
    return check_status();
}
