/* Seeded races on every circuit and in every class, each watched by the referee. With -v it prints
 * the figures that docs/rivals.md gives. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "pace.h"
#include "referee.h"
#include "stunts.h"

#define RACES         200
#define HAZARD_RACES  24
#define RIVALS        (CARS - 1)
#define LONGEST_RACE  (600 * TICKS_A_SECOND)
#define HAZARD_TICKS  (150 * TICKS_A_SECOND)
#define LONGEST_QUEUE (20 * TICKS_A_SECOND)

enum style {
    AUTOPILOT,
    PARKED,
    PARKED_ACROSS,
    WRONG_WAY,
    ERRATIC,
    WILD
};

struct race {
    enum style style;
    unsigned seed;
    struct referee referee;
    bool wrecked;
    int hazard_ticks;         /* for which the player has been the hazard that the style names */
    int moods[ATTACKING + 1]; /* how often each was entered after the start */
    double line_error;        /* summed over visible, calm rivals with clear road */
    double middle_error;      /* the same for a car that kept to the middle of the road */
};

struct totals {
    int races;
    int unfinished;
    int wrecks;
    int reordered;
    int overtakes;
    int touches;
    int longest_crawl;
    int lapped;
    int hazard_ticks;
    int wins[CARS]; /* among the rivals */
    int places[CARS];
    int moods[ATTACKING + 1];
    double laps;
    double line_error;
    double middle_error;
    double pace_error[CLASSES]; /* best laps over what pace.h predicts, summed */
    int timed[CLASSES];
    char fault[200];
};

static int circuits;

static void work_controls(const struct race *race)
{
    long tick = race->referee.ticks;
    bool begun = tick > 100 + race->seed * 37 % 900;
    if (race->style == AUTOPILOT || !begun)
        leave_to_autopilot();
    else if (race->style == PARKED)
        park();
    else if (race->style == PARKED_ACROSS)
        park_across();
    else if (race->style == WRONG_WAY)
        drive_backwards(40 + race->seed * 53 % 176);
    else if (race->style == ERRATIC)
        drive_erratically(tick, race->seed);
    else
        drive_wildly();
}

static bool is_hazard(enum style style)
{
    int angle = abs((int8_t)((player_heading >> 8) - ring_heading[player_slot]));
    if (player_state & PLAYER_OFF_ROAD)
        return false;
    if (style == WRONG_WAY)
        return angle > 96 && player_speed > 12;
    if (style >= ERRATIC)
        return !autopilot_on;
    return !player_speed && (style == PARKED || angle >= 40);
}

static void watch_rivals(struct race *race)
{
    static uint8_t old_moods[CARS];
    for (int driver = 0; driver < RIVALS; ++driver) {
        if (car_mood[driver] != old_moods[driver] && race->referee.ticks > 1)
            ++race->moods[car_mood[driver]];
        old_moods[driver] = car_mood[driver];

        int segments = (car_segment_high[driver] << 8 | car_segment_low[driver]) - player_segment;
        if (segments < -RING_BEHIND || segments > 30 || car_status[driver] & STATUS_UNSEEN ||
            car_mood[driver] || car_gap[driver] != 255 || car_gap[car_behind[driver]] != 255)
            continue;
        int line = ring_line[(player_slot + segments) & RING_MASK];
        race->line_error += abs(car_line[driver] - line);
        race->middle_error += abs(MIDDLE_OF_ROAD - line);
    }
}

static void drive(void *results)
{
    struct race *race = results;
    long limit = race->style == AUTOPILOT ? LONGEST_RACE : HAZARD_TICKS;
    srand(race->seed);
    referee_start(&race->referee);
    while (!outing.end && race->referee.ticks < limit) {
        if (race->style != AUTOPILOT && race->seed & 1)
            player_damage = 0; /* or few stunts would last */
        work_controls(race);
        referee_tick(&race->referee);
        if (race->referee.ticks)
            watch_rivals(race);
        race->hazard_ticks += is_hazard(race->style);
    }
    race->wrecked = player_damage == WRECKED;
    referee_finish(&race->referee);
}

static void shuffle_grid(unsigned seed)
{
    for (int place = 1; place < CARS; ++place) {
        seed = seed * 1103515245 + 12345;
        int swapped = (seed >> 16) % (place + 1);
        outing.grid[place] = outing.grid[swapped];
        outing.grid[swapped] = (uint8_t)place;
    }
}

static void add_up(struct totals *totals, const struct race *race, const struct circuit_card *card)
{
    const struct referee *referee = &race->referee;
    ++totals->races;
    if (*referee->fault && !*totals->fault)
        snprintf(totals->fault, sizeof totals->fault, "seed %u, %s", race->seed, referee->fault);
    totals->unfinished += outing.end != END_FINISHED && !race->wrecked;
    totals->wrecks += race->wrecked;
    totals->reordered += memcmp(outing.order, outing.grid, CARS) != 0;
    totals->overtakes += referee->overtakes;
    totals->hazard_ticks += race->hazard_ticks;
    totals->touches += referee->touches;
    if (referee->longest_crawl > totals->longest_crawl)
        totals->longest_crawl = referee->longest_crawl;
    totals->line_error += race->line_error;
    totals->middle_error += race->middle_error;
    for (int mood = 0; mood <= ATTACKING; ++mood)
        totals->moods[mood] += race->moods[mood];

    ++totals->wins[outing.order[outing.order[0] == outing.player]];
    for (int place = 0; place < CARS; ++place) {
        int driver = outing.order[place];
        totals->places[driver] += place + 1;
        totals->lapped += outing.finished[driver] && outing.laps_done[driver] < outing.laps;
        if (driver == outing.player || !referee->best_lap[driver])
            continue;
        totals->laps += referee->distance[driver] / (card->metres[0] + 256.0 * card->metres[1]) *
                        SEGMENT_METRES / 256;
        const uint8_t *lap = card->targets.class_lap[outing.weather][outing.rival_class];
        int expected = LAP_TIME_AT_PACE(lap[0] | lap[1] << 8, rival_pace(driver) - FORM_RANGE / 2);
        totals->pace_error[outing.rival_class] += referee->best_lap[driver] / expected - 1;
        ++totals->timed[outing.rival_class];
    }
}

/* Every tenth race is longer, so that cars are lapped. */
static struct totals run_races(enum style style, unsigned count)
{
    struct totals totals = {0};
    for (unsigned seed = 0; seed < count; ++seed) {
        simulation_describe(MODE_RACE, seed * 331);
        outing.rival_class = (uint8_t)(seed / circuits % CLASSES);
        outing.weather = seed % 7 == 6;
        simulation_visit((int)seed % circuits);
        outing.laps = seed % 10 ? 3 : 5;
        shuffle_grid(seed);

        struct race race = {.style = style, .seed = seed};
        simulation_run(drive, &race, sizeof race);
        add_up(&totals, &race, &simulation_cards[seed % circuits]);
    }
    return totals;
}

static void check_soundness(const char *what, const struct totals *totals)
{
    char name[160];
    snprintf(name, sizeof name, "%s: contact, places, laps and times are right", what);
    check(name, !*totals->fault, "%s", totals->fault);
    snprintf(name, sizeof name, "%s: no rival is stuck", what);
    check_between(name, totals->longest_crawl, 0, LONGEST_QUEUE);
}

static int sum(const int *values, int first, int last)
{
    int total = 0;
    while (first <= last)
        total += values[first++];
    return total;
}

static void check_racing(const struct totals *totals)
{
    check_equal("every race is finished, or ends in a wreck", totals->unfinished, 0);
    check_between("the autopilot is seldom wrecked", totals->wrecks, 0, RACES / 15);
    check_equal("the order changes in every race", totals->reordered, RACES);
    check_between("cars are lapped", totals->lapped, 1, INFINITY);

    int quickest = sum(totals->wins, 0, 2), next = sum(totals->wins, 3, 5);
    check("faster drivers win more often", quickest > next && next > sum(totals->wins, 6, 8),
          "the first three won %d, and the next three %d", quickest, next);
    check_between("the fastest driver does not always win", totals->wins[0], RACES / 10, RACES / 2);
    int winners = 0;
    bool graded = true;
    for (int driver = 0; driver < RIVALS; ++driver) {
        winners += totals->wins[driver] != 0;
        graded &= driver < 3 || totals->places[driver] > totals->places[driver - 3];
    }
    check_between("many drivers win", winners, 6, RIVALS);
    check("slower drivers finish lower on average", graded, "the mean places are out of order");

    check_between("rivals keep to the racing line", totals->line_error / totals->middle_error, 0,
                  0.4);
    check_between("rivals attack", totals->moods[ATTACKING] / totals->laps, 0.3, 3);
    check_between("rivals sometimes defend", totals->moods[DEFENDING] / totals->laps, 0.1, 2);
    check_between("rivals sometimes make a mistake", totals->moods[RUNNING_WIDE] / totals->laps,
                  0.05, 0.6);

    /* Traffic costs a little even on a best lap. */
    static const char *const classes[] = {
        "Novices lap as pace.h says", "Amateurs lap as pace.h says",
        "Professionals lap as pace.h says", "Aces lap as pace.h says"};
    for (int class = 0; class < CLASSES; ++class)
        check_between(classes[class], totals->pace_error[class] / totals->timed[class], -0.01,
                      0.025);
}

static void print_figures(const struct totals *totals)
{
    printf("changes of place a race %.0f\nwins by driver", (double)totals->overtakes / RACES);
    for (int driver = 0; driver < RIVALS; ++driver)
        printf(" %d", totals->wins[driver]);
    printf("\nfor each rival's lap: attacks %.2f, defences %.2f, mistakes %.2f\n",
           totals->moods[ATTACKING] / totals->laps, totals->moods[DEFENDING] / totals->laps,
           totals->moods[RUNNING_WIDE] / totals->laps);
    for (int class = 0; class < CLASSES; ++class)
        printf("class %d against pace.h %+.1f%%\n", class,
               100 * totals->pace_error[class] / totals->timed[class]);
}

int main(int count, char **arguments)
{
    static const char *const hazards[] = {[PARKED] = "a parked player",
                                          [PARKED_ACROSS] = "a player parked across the road",
                                          [WRONG_WAY] = "a player going the wrong way",
                                          [ERRATIC] = "an erratic player",
                                          [WILD] = "a wild player"};
    circuits = simulation_circuits();
    struct totals totals = run_races(AUTOPILOT, RACES);
    check_soundness("200 races", &totals);
    check_racing(&totals);
    if (count > 1 && !strcmp(arguments[1], "-v"))
        print_figures(&totals);

    for (enum style style = PARKED; style <= WILD; ++style) {
        totals = run_races(style, HAZARD_RACES);
        check_soundness(hazards[style], &totals);
        char name[160];
        snprintf(name, sizeof name, "%s: is so, on the road, for much of the time", hazards[style]);
        check_between(name, (double)totals.hazard_ticks / HAZARD_RACES / HAZARD_TICKS,
                      style >= ERRATIC ? 0.1 : 0.5, 1);
        if (style == PARKED)
            check_between("rivals seldom touch a parked player", totals.touches, 0,
                          4 * HAZARD_RACES);
    }
    return check_status();
}
