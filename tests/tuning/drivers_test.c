/* Where the scripted keyboard drivers finish, from last on the grid over three laps, with every aid
 * and the advised set-up. With --full it runs ten times as many races. */
#include <math.h>
#include <string.h>

#include "car/drivers.h"
#include "check.h"
#include "simulation/simulation.h"

#define LONGEST_RACE (15 * 60 * TICKS_A_SECOND)

static int circuits, seeds = 10;

struct race {
    uint8_t (*driver)(long tick);
    bool wrecked;
    int blows, unannounced; /* those that did damage */
};

struct record {
    int races, wrecks, wins, top_halves, blows, unannounced;
    double mean_place;            /* with a wreck as last */
    double best_mean, worst_mean; /* on any one circuit */
};

static void drive(void *results)
{
    struct race *race = results;
    simulation_start();
    for (long tick = 0; tick < LONGEST_RACE && !flag_is_out && !race->wrecked; tick++) {
        uint8_t damage = player_damage;
        input_keys = race->driver(tick);
        simulation_tick();
        if (player_damage > damage) {
            race->blows++;
            race->unannounced += notice != BANNER_DAMAGE || !notice_ticks;
        }
        race->wrecked = player_damage == WRECKED;
    }
}

static struct record races(const char *who, uint8_t (*driver)(long tick),
                           enum rival_class rival_class, enum weather weather)
{
    struct record record = {.races = circuits * seeds, .best_mean = CARS};
    printf("# %s, class %d, %s: mean places", who, rival_class, weather ? "wet" : "dry");
    for (int number = 0; number < circuits; number++) {
        double mean = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            struct race race = {.driver = driver};
            simulation_describe(MODE_RACE, (unsigned)seed * 331);
            outing.rival_class = rival_class;
            outing.weather = weather;
            simulation_visit(number);
            simulation_run(drive, &race, sizeof race);
            int place = race.wrecked ? CARS : simulation_place();
            record.wrecks += race.wrecked;
            record.blows += race.blows;
            record.unannounced += race.unannounced;
            record.wins += place == 1;
            record.top_halves += place <= CARS / 2;
            mean += (double)place / seeds;
        }
        printf(" %.1f", mean);
        record.mean_place += mean / circuits;
        record.best_mean = fmin(record.best_mean, mean);
        record.worst_mean = fmax(record.worst_mean, mean);
    }
    printf("; %d wins, %d blows and %d wrecks in %d\n", record.wins, record.blows, record.wrecks,
           record.races);
    return record;
}

static void test_newcomer(void)
{
    struct record dry = races("newcomer", newcomer, CLASS_NOVICE, WEATHER_DRY);
    check("the newcomer finishes around the middle of the Novices on every circuit",
          dry.best_mean >= 6.5 && dry.worst_mean <= 13.5, "mean places of %.1f to %.1f",
          dry.best_mean, dry.worst_mean);
    check_between("the newcomer is seldom wrecked", dry.wrecks, 0, dry.races / 25);
    check_between("the newcomer, blind to the traffic, seldom wins", dry.wins, 0, dry.races / 50);

    struct record wet = races("newcomer", newcomer, CLASS_NOVICE, WEATHER_WET);
    check_between("the newcomer does as well in the wet", wet.mean_place, 6.5, 13.5);
    check_between("the Amateurs are too quick for the newcomer",
                  races("newcomer", newcomer, CLASS_AMATEUR, WEATHER_DRY).mean_place, 16, CARS);
}

static void test_never_braking(void)
{
    int top_halves = 0;
    for (int rung = 0; rung < CLASSES; rung++)
        for (int weather = 0; weather < WEATHERS; weather++)
            top_halves += races("never braking", never_brakes, rung, weather).top_halves;
    check_equal("a driver who never brakes is never in the top half, in any class", top_halves, 0);
    check_between("lifting off is no substitute for the brakes",
                  races("only lifting", only_lifts, CLASS_NOVICE, WEATHER_DRY).best_mean, 12, CARS);
}

static void test_ramming(void)
{
    struct record fair = races("practised", practised_driver, CLASS_NOVICE, WEATHER_DRY);
    struct record foul = races("ramming", rammer, CLASS_NOVICE, WEATHER_DRY);
    check_between("the rammer does ram", foul.blows, 1.5 * fair.blows, INFINITY);
    check_between("ramming gains no places", foul.mean_place, fair.mean_place, CARS);
    check_equal("every blow that does damage is announced", foul.unannounced, 0);
}

int main(int count, char **arguments)
{
    if (count > 1 && !strcmp(arguments[1], "--full"))
        seeds *= 10;
    circuits = simulation_circuits();
    test_newcomer();
    test_never_braking();
    test_ramming();
    return check_status();
}
