/* The splits, and practice's ghost, on a short circuit and a long one. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "race/ghost/place.h"
#include "simulation.h"
#include "stunts.h"

#define MOST_TICKS           (5 * 60 * TICKS_A_SECOND)
#define STEP_METRES          (SEGMENT_METRES / 256.0)
#define GRASS                (-60)
#define SECTOR_START(sector) ((sector) * (lap_segments / SECTORS))

struct lap {
    int ticks;
    int time;
    int splits[SECTORS];      /* as the lap clock read */
    int differences[SECTORS]; /* as they were posted */
    int ghost_ticks;          /* for which the ghost was running */
    int ghost_seen;
    long place[MOST_TICKS], ghost_place[MOST_TICKS];
    uint8_t line[MOST_TICKS], ghost_line[MOST_TICKS];
};

struct run {
    struct lap laps[3];
    struct ghost handed_back;
    int touches;
};

static struct run run;
static const char *circuit_name;

static const char *on_circuit(const char *name)
{
    static char text[200];
    snprintf(text, sizeof text, "%s: %s", circuit_name, name);
    return text;
}

static void drive_lap(struct lap *lap, void (*drive)(const struct lap *lap))
{
    for (uint8_t number = race_lap; race_lap == number && lap->ticks < MOST_TICKS; ++lap->ticks) {
        lap->place[lap->ticks] = player_segment << 8 | player_progress;
        lap->line[lap->ticks] = car_line[player];
        lap->ghost_place[lap->ticks] = ghost_place.segment << 8 | ghost_place.progress;
        lap->ghost_line[lap->ticks] = ghost_place.line;
        lap->ghost_ticks += ghost_place.segment < lap_segments;
        lap->ghost_seen += car_status[car_ahead[player]] == STATUS_GUEST;

        uint8_t ticks_before = notice_ticks;
        drive(lap);
        simulation_tick();
        run.touches += player_touched != 0;
        for (int sector = 0; sector < SECTORS - 1; ++sector)
            if (player_segment == SECTOR_START(sector + 1) && !lap->splits[sector])
                lap->splits[sector] = lap_clock;
        if (notice >= BANNER_SPLIT && notice_ticks > ticks_before)
            lap->differences[notice - BANNER_SPLIT] =
                split_is_quicker ? -split_difference : split_difference;
    }
    lap->splits[SECTORS - 1] = lap->time = last_lap;
}

static void drive_well(const struct lap *lap)
{
    (void)lap;
    leave_to_autopilot();
}

static void drive_with_a_lift(const struct lap *lap)
{
    if (lap->ticks > 10 && lap->ticks < 35)
        park();
    else
        leave_to_autopilot();
}

static void drive_over_grass(const struct lap *lap)
{
    (void)lap;
    if (lap_spoiled)
        leave_to_autopilot();
    else
        drive_forwards(GRASS);
}

/* A spoiled lap, a good one, and a slower one. */
static void practise(void *results)
{
    (void)results;
    simulation_start();
    for (leave_to_autopilot(); !race_lap;)
        simulation_tick();
    drive_lap(&run.laps[0], drive_over_grass);
    drive_lap(&run.laps[1], drive_well);
    drive_lap(&run.laps[2], drive_with_a_lift);
    simulation_finish();
    run.handed_back = ghost;
}

static int to_beat(int sector)
{
    return outing.to_beat.high[sector] << 8 | outing.to_beat.low[sector];
}

static void start_run(unsigned lap_to_beat, bool driven, const struct ghost *kept)
{
    simulation_describe(MODE_PRACTICE, 1);
    simulation_set_lap_to_beat(lap_to_beat, driven);
    if (kept)
        ghost = *kept;
    memset(&run, 0, sizeof run);
    simulation_run(practise, &run, sizeof run);
}

/* In metres, between the ghost in one lap and the player in another. */
static void check_ghost_follows(const char *name, const struct lap *haunted,
                                const struct lap *driven)
{
    double along = 0, across = 0;
    for (int tick = 0; tick < driven->ticks - 1; ++tick) {
        along = fmax(along, labs(haunted->ghost_place[tick] - driven->place[tick]) * STEP_METRES);
        across =
            fmax(across, abs(haunted->ghost_line[tick] - driven->line[tick]) * 2 * STEP_METRES);
    }
    check(on_circuit(name), along < 3 && across < 1, "it is out by %.2f m along and %.2f m across",
          along, across);
    check_between(on_circuit("and takes that lap's time"), 2 * haunted->ghost_ticks - driven->time,
                  -3, 3);
}

static void test_circuit(const char *name, unsigned medal)
{
    static struct run first;
    char path[80];
    circuit_name = name;
    snprintf(path, sizeof path, "build/tests/%s.compiled", name);
    simulation_load(path);

    start_run(medal, false, NULL);
    first = run;
    const struct lap *spoiled = &first.laps[0], *good = &first.laps[1], *slower = &first.laps[2];
    check_between(on_circuit("the pace car takes the medal's time"),
                  2 * spoiled->ghost_ticks - (int)medal, -3, 3);
    int wrong = 0;
    for (int sector = 0; sector < SECTORS; ++sector) {
        wrong +=
            good->differences[sector] != good->splits[sector] - (int)medal * (sector + 1) / SECTORS;
        wrong += slower->differences[sector] != slower->splits[sector] - good->splits[sector];
        wrong += to_beat(sector) != good->splits[sector];
    }
    check_equal(on_circuit("splits are against the medal, and then the best lap that counts"),
                wrong, 0);
    check_ghost_follows("the ghost drives that lap", slower, good);
    check_between(on_circuit("it is seen when it is ahead"), slower->ghost_seen,
                  slower->ticks * 0.9, slower->ticks);
    check_equal(on_circuit("nothing touches it"), first.touches, 0);

    start_run(good->time, true, &first.handed_back);
    check_ghost_follows("the ghost that was handed back drives it again", &run.laps[0], good);
    check(on_circuit("a lap that is no quicker leaves it as it was"),
          !memcmp(&run.handed_back, &first.handed_back, sizeof ghost), "it has changed");

    start_run(good->time - 50, true, &first.handed_back);
    check_between(on_circuit("a record that has no ghost is paced"),
                  2 * run.laps[1].ghost_ticks - (good->time - 50), -3, 3);
    check(on_circuit("and slower laps are plus, and leave it"),
          run.laps[1].differences[SECTORS - 1] == 50 && to_beat(SECTORS - 1) == good->time - 50,
          "the lap to beat is %d", to_beat(SECTORS - 1));

    start_run(NO_LAP_TIME, false, NULL);
    check(on_circuit("with no lap to beat there is no ghost or split, until one is driven"),
          !run.laps[1].ghost_seen && !run.laps[1].differences[0] && run.laps[2].ghost_seen &&
              run.laps[2].differences[0] > 0,
          "seen for %d ticks and then %d", run.laps[1].ghost_seen, run.laps[2].ghost_seen);
}

int main(void)
{
    test_circuit("crag-tor", 2200);
    test_circuit("blackmoor", 5200);
    return check_status();
}
