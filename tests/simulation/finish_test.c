/* How outings end: the last lap, the rivals' run to the flag, and the close of qualifying. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "race/car/damage.h"
#include "referee.h"
#include "stunts.h"

#define RACES        36
#define LONGEST_RACE (15 * 60 * TICKS_A_SECOND)

struct race {
    struct referee referee;
    long stops_at; /* the tick at which the player retires, or parks for a while; or 0 */
    int warnings;
    bool warned_on_last_lap;
    int position_at_flag;
};

static void describe(enum outing_mode mode, unsigned seed)
{
    simulation_load(seed % 2 ? "build/tests/crag-tor.compiled" : "build/tests/blackmoor.compiled");
    simulation_describe(mode, seed);
    outing.rival_class = seed / 2 % 3;
}

static long crossed(int driver)
{
    return outing.crossed_high[driver] << 16 | outing.crossed_middle[driver] << 8 |
           outing.crossed_low[driver];
}

static int best_of(int driver)
{
    return outing.best_high[driver] << 8 | outing.best_low[driver];
}

static void drive_to_end(void *results)
{
    struct race *race = results;
    referee_start(&race->referee);
    while (!outing.end && race->referee.ticks < LONGEST_RACE) {
        leave_to_autopilot();
        if (race->stops_at && race->referee.ticks == race->stops_at)
            outing.end = END_RETIRED;
        referee_tick(&race->referee);
        if (!race->position_at_flag && (flag_is_out || outing.end))
            race->position_at_flag = race_position;
    }
    referee_finish(&race->referee);
}

static int rivals_still_running(void)
{
    int running = 0;
    for (int driver = 0; driver < CARS; ++driver)
        running += driver != outing.player && !outing.finished[driver];
    return running;
}

/* Every other player retires part way round a race of one lap. */
static void test_run_on(void)
{
    int running = 0;
    char fault[sizeof((struct referee){0}).fault] = "";
    for (unsigned seed = 1; seed <= RACES; ++seed) {
        struct race race = {.stops_at = seed % 4 < 2 ? seed * 20 : 0};
        describe(MODE_RACE, seed);
        outing.laps = race.stops_at ? 1 : 3;
        simulation_run(drive_to_end, &race, sizeof race);
        running += rivals_still_running();
        if (*race.referee.fault)
            strcpy(fault, race.referee.fault);
    }
    check_equal("once the leader is on the last lap, every rival is driven to the flag", running,
                0);
    check("the referee agrees with all their places and times", !*fault, "%s", fault);
}

static void test_early_retirement(void)
{
    struct race race = {.stops_at = 20 * TICKS_A_SECOND};
    describe(MODE_RACE, 1);
    simulation_run(drive_to_end, &race, sizeof race);
    check_equal("nobody waits for the rivals after an early retirement", race.referee.run_on_ticks,
                0);
    check_between("the results say when it was", crossed(outing.player) - 2 * race.stops_at, 0, 3);
    int wrong = 0;
    for (int driver = 0; driver < CARS; ++driver)
        wrong += outing.progress[driver] != race.referee.distance[driver] / 256 / PROGRESS_SEGMENTS;
    check_equal("and where every car was", wrong, 0);
}

/* Parks for a while, so as to be lapped somewhere in the race. */
static void drive_lapped(void *results)
{
    struct race *race = results;
    int warned_lap = 0;
    referee_start(&race->referee);
    while (!flag_is_out && race->referee.ticks < LONGEST_RACE) {
        if (race->referee.ticks < race->stops_at)
            park();
        else
            leave_to_autopilot();
        uint8_t ticks_before = notice_ticks;
        referee_tick(&race->referee);
        if (notice == BANNER_LAST_LAP && notice_ticks > ticks_before) {
            ++race->warnings;
            warned_lap = race_lap;
        }
    }
    race->warned_on_last_lap = warned_lap == race_lap;
}

static void test_last_lap(void)
{
    int lapped = 0, warned = 0, warnings = 0;
    for (unsigned seed = 0; seed < RACES; ++seed) {
        struct race race = {.stops_at = seed * 3 * TICKS_A_SECOND};
        describe(MODE_RACE, seed * 2 + 1);
        outing.laps = 4;
        simulation_run(drive_lapped, &race, sizeof race);
        lapped += outing.laps_done[outing.player] < outing.laps;
        warned += race.warned_on_last_lap;
        warnings += race.warnings;
    }
    check_between("the player is lapped in many races, and not in others", lapped, RACES / 3,
                  RACES - 6);
    check_equal("LAST LAP shows on the player's last lap in every one", warned, RACES);
    check_between("and seldom on any other", warnings - warned, 0, RACES / 10);
}

/* The sheet starts with laps either side of the player's, and driver 0's is closed. */
static void test_qualifying(void)
{
    int disagreed = 0, improved = 0, reopened = 0;
    for (unsigned seed = 1; seed <= RACES; ++seed) {
        struct race race = {.stops_at = seed % 3 ? 0 : seed * 60};
        describe(MODE_QUALIFYING, seed * 2 + 1);
        outing.minutes = 1 + seed % 2;
        for (int driver = 0; driver < CARS; ++driver)
            outing.best_high[driver] = (uint8_t)(8 + (driver + 4) % 5);
        outing.finished[0] = 1;
        struct outing before = outing;
        simulation_run(drive_to_end, &race, sizeof race);

        int place = 1;
        for (int driver = 0; driver < outing.player; ++driver) {
            place += best_of(driver) <= best_of(outing.player);
            improved += outing.best_high[driver] != before.best_high[driver];
        }
        disagreed += place != race.position_at_flag;
        reopened += outing.best_high[0] != before.best_high[0];
    }
    check_equal("the position at the flag, or at ESCAPE, is the place on the sheet", disagreed, 0);
    check_between("rivals improve on the laps that they started with", improved, RACES, INFINITY);
    check_equal("but not one whose time is final", reopened, 0);
}

static void drive_wreck(void *results)
{
    struct race *race = results;
    simulation_start();
    while (race_lights != LIGHTS_GONE)
        simulation_tick();
    player_damage = WRECKED;
    for (; !outing.end && race->stops_at < LONGEST_RACE; ++race->stops_at)
        simulation_tick();
}

static void test_wreck(void)
{
    for (enum outing_mode mode = MODE_PRACTICE; mode <= MODE_DEMO; ++mode) {
        struct race race = {0};
        char name[80];
        describe(mode, 1);
        simulation_run(drive_wreck, &race, sizeof race);
        snprintf(name, sizeof name, "a wreck ends mode %d after three seconds", mode);
        check(name, outing.end == END_CRASHED && race.stops_at == 3 * TICKS_A_SECOND,
              "end %d after %ld ticks", outing.end, race.stops_at);
    }
}

int main(void)
{
    test_run_on();
    test_early_retirement();
    test_last_lap();
    test_qualifying();
    test_wreck();
    return check_status();
}
