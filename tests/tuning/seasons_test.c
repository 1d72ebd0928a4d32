/* Seasons of three-lap races over the disc's circuits, scored among the rivals alone while the
 * autopilot drives from last. It runs 200 in all, or with --full 200 in each class. */
#include <stdlib.h>
#include <string.h>

#include "characters.h"
#include "check.h"
#include "front/season/season.h"
#include "pace.h"
#include "simulation/simulation.h"

#define RIVALS       (CARS - 1)
#define LONGEST_RACE (15 * 60 * TICKS_A_SECOND)
#define TRAIT_STEPS  3

static int circuits;

/* Added up over all the races. */
static struct tally {
    int races, spins, retirements;
    int spins_in_view, unflagged_passes, passes; /* of a car that has spun */
    int mistakes[CARS], attacks[CARS];
} tally;

/* Places, summed by driver, and the races that they are from. */
static struct places {
    double sum[CARS];
    int races;
} in_weather[WEATHERS], on_fast, on_twisty;

static void watch_rival(struct tally *seen, int driver)
{
    static uint8_t old_moods[CARS];
    static bool was_ahead[CARS];
    int segment = car_segment_high[driver] << 8 | car_segment_low[driver];
    int ahead = (segment - player_segment + lap_segments) % lap_segments;
    int mood = car_mood[driver];

    if (mood != old_moods[driver] && race_clock > 4 * 50) {
        seen->attacks[driver] += mood == ATTACKING;
        seen->mistakes[driver] += mood == RUNNING_WIDE || mood == SPINNING;
        seen->spins += mood == SPINNING;
        seen->spins_in_view += mood == SPINNING && !(car_status[driver] & STATUS_UNSEEN);
    }
    old_moods[driver] = (uint8_t)mood;

    bool is_ahead = ahead < 4;
    if (mood == SPINNING && is_ahead && !was_ahead[driver]) {
        seen->passes++;
        seen->unflagged_passes += !yellow_flag;
    }
    was_ahead[driver] = is_ahead;
}

static void drive(void *results)
{
    struct tally *seen = results;
    simulation_start();
    autopilot_on = 1;
    for (long tick = 0; tick < LONGEST_RACE && !flag_is_out; tick++) {
        player_damage = 0;
        simulation_tick();
        for (int driver = 0; driver < RIVALS && tick % 2; driver++)
            watch_rival(seen, driver);
    }
    for (int driver = 0; driver < RIVALS; driver++)
        seen->retirements += (car_status[driver] & STATUS_RETIRED) != 0;
    seen->races++;
}

/* As the front end does for a session that is skipped. */
static void qualify(void)
{
    double pace[CARS];
    for (int driver = 0; driver < RIVALS; driver++) {
        int place = driver;
        pace[driver] = rival_pace((uint8_t)driver) - (FORM_RANGE + 1) * drand48();
        for (; place && pace[outing.grid[place - 1]] < pace[driver]; place--)
            outing.grid[place] = outing.grid[place - 1];
        outing.grid[place] = (uint8_t)driver;
    }
}

/* Fills `order` with the rivals. */
static void race(int number, enum rival_class rival_class, int *order)
{
    simulation_describe(MODE_RACE, (unsigned)lrand48());
    outing.rival_class = rival_class;
    outing.weather = lrand48() % ROUNDS_TO_A_WET_ONE == 0;
    simulation_visit(number);
    qualify();
    simulation_run(drive, &tally, sizeof tally);

    struct places *kind =
        outing.rival_form.twistiness > MOST_TWISTINESS / 2 ? &on_twisty : &on_fast;
    for (int index = 0, place = 0; index < CARS; index++) {
        int driver = outing.order[index];
        if (driver == outing.player)
            continue;
        order[place++] = driver;
        in_weather[outing.weather].sum[driver] += place;
        kind->sum[driver] += place;
    }
    in_weather[outing.weather].races++;
    kind->races++;
}

/* Returns the champion, and adds the number of different winners. */
static int season(enum rival_class rival_class, int *winners)
{
    static const int points_for_place[] = {9, 6, 4, 3, 2, 1};
    double points[CARS] = {0};
    unsigned won = 0;
    int champion = 0;
    for (int number = 0; number < circuits; number++) {
        int order[RIVALS];
        race(number, rival_class, order);
        for (int place = 0; place < 6; place++)
            points[order[place]] += points_for_place[place];
        points[order[0]] += 0.01; /* wins break a tie */
        won |= 1u << order[0];
    }
    for (int driver = 0; driver < RIVALS; driver++)
        champion = points[driver] > points[champion] ? driver : champion;
    *winners += __builtin_popcount(won);
    return champion;
}

static void test_class(enum rival_class rival_class, int seasons)
{
    int titles[CARS] = {0}, winners = 0, most = 0;
    char name[100];
    for (int played = 0; played < seasons; played++)
        titles[season(rival_class, &winners)]++;
    printf("# class %d: %.2f winners a season; titles", rival_class, (double)winners / seasons);
    for (int driver = 0; driver < RIVALS; driver++) {
        most = titles[driver] > most ? titles[driver] : most;
        if (titles[driver])
            printf(" %d:%d", driver, titles[driver]);
    }
    putchar('\n');
    snprintf(name, sizeof name, "a season in class %d averages three winners or more", rival_class);
    check_between(name, (double)winners / seasons, 3, circuits);
    snprintf(name, sizeof name, "no driver takes over half the titles in class %d", rival_class);
    check_between(name, most, 0, seasons / 2);
}

/* The mean of a figure over the drivers with the most of a trait, and over those with the least. */
#define BY_TRAIT(trait, figure, means)                                                             \
    do {                                                                                           \
        int counts[TRAIT_STEPS] = {0};                                                             \
        memset(means, 0, sizeof means);                                                            \
        for (int driver = 0; driver < RIVALS; driver++) {                                          \
            int step = trait(characters[driver]);                                                  \
            means[step] += ((figure)-means[step]) / ++counts[step];                                \
        }                                                                                          \
    } while (0)

static double places_gained(const struct places *from, const struct places *to, int driver)
{
    return from->sum[driver] / from->races - to->sum[driver] / to->races;
}

static void figure(const char *name, double got, double least, double most)
{
    printf("# %s: %.2f\n", name, got);
    check_between(name, got, least, most);
}

static void test_characters(void)
{
    double means[TRAIT_STEPS];
    BY_TRAIT(DARING, tally.attacks[driver], means);
    figure("attacks by the daring, over those by the cautious", means[2] / means[0], 1.5, 5);
    BY_TRAIT(MISTAKES, tally.mistakes[driver], means);
    figure("mistakes by the wild, over those by the steady", means[2] / means[0], 2, 5);
    BY_TRAIT(RAIN, places_gained(&in_weather[WEATHER_DRY], &in_weather[WEATHER_WET], driver),
             means);
    figure("places that rain gives those who love it, over those who hate it", means[2] - means[0],
           1.5, 10);
    BY_TRAIT(BENDS, places_gained(&on_fast, &on_twisty, driver), means);
    figure("places that a twisty circuit gives those it suits, over those it does not",
           means[2] - means[0], 1.5, 10);
}

static void test_incidents(void)
{
    figure("spins in a race", (double)tally.spins / tally.races, 1, 3);
    figure("spins in a race that start in the player's view",
           (double)tally.spins_in_view / tally.races, 0.4, 2);
    figure("retirements in a race", (double)tally.retirements / tally.races, 0.2, 1);
    check("the yellow flag is out whenever the player comes upon one",
          tally.passes > tally.races / 2 && !tally.unflagged_passes, "%d of %d had none",
          tally.unflagged_passes, tally.passes);
}

int main(int count, char **arguments)
{
    int seasons = count > 1 && !strcmp(arguments[1], "--full") ? 200 : 200 / CLASSES;
    circuits = simulation_circuits();
    srand48(1);
    for (int rung = 0; rung < CLASSES; rung++)
        test_class(rung, seasons);
    test_characters();
    test_incidents();
    return check_status();
}
