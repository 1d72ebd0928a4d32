/* The best lap that a search finds on each circuit, against the classes, the medals and other
 * set-ups. With --full it searches longer and tries every set-up. */
#include <math.h>
#include <string.h>

#include "check.h"
#include "search.h"
#include "simulation/simulation.h"

#define SESSIONS 8

static bool full;
static const struct circuit_card *card;

static const char *named(const char *what)
{
    static char name[200];
    snprintf(name, sizeof name, "%s: %s", card->name, what);
    return name;
}

static double seconds(int low, int high)
{
    return (low + 256 * high) / 50.0;
}

static void qualify(void *unused)
{
    (void)unused;
    simulation_start();
    autopilot_on = 1;
    while (!outing.end) {
        player_damage = 0;
        simulation_tick();
    }
}

/* The class's best lap in a qualifying session, on average. */
static double pole_lap(int number, enum rival_class rival_class, enum weather weather)
{
    double total = 0;
    for (unsigned seed = 1; seed <= SESSIONS; seed++) {
        double best = INFINITY;
        simulation_describe(MODE_QUALIFYING, seed * 331);
        outing.rival_class = rival_class;
        outing.weather = weather;
        simulation_visit(number);
        simulation_run(qualify, &best, 0);
        for (int driver = 0; driver < outing.player; driver++)
            best = fmin(best, seconds(outing.best_low[driver], outing.best_high[driver]));
        total += best;
    }
    return total / SESSIONS;
}

static struct search advised(enum weather weather, int passes)
{
    return (struct search){.wing = card->targets.wing[weather],
                           .gearing = card->targets.gearing[weather],
                           .weather = weather,
                           .passes = full ? 2 * passes : passes};
}

/* A search can settle on a poor way through a chicane, so the figures that matter most
 * are the best of several. */
static struct best_lap best_of_searches(struct search search, int count)
{
    struct best_lap best = {.seconds = INFINITY};
    for (search.seed = 0; search.seed < count + full; search.seed++) {
        struct best_lap lap = search_lap(search);
        if (lap.seconds < best.seconds)
            best = lap;
    }
    return best;
}

/* One is enough for a short run, except among the tightest chicanes and hairpins. */
static int careful_searches(void)
{
    return full || !strcmp(card->name, "King's Mile") || !strcmp(card->name, "Quayside") ? 3 : 1;
}

static void test_classes(int number, double best)
{
    double poles[CLASSES] = {0}, least_step = INFINITY, most_step = 0;
    for (int rung = 0; rung < CLASSES; rung++) {
        poles[rung] = pole_lap(number, rung, WEATHER_DRY);
        if (rung) {
            least_step = fmin(least_step, poles[rung - 1] / poles[rung]);
            most_step = fmax(most_step, poles[rung - 1] / poles[rung]);
        }
    }
    printf("# %s: search %.1f s; poles %.1f, %.1f, %.1f and %.1f s (%+.1f%%)\n", card->name, best,
           poles[0], poles[1], poles[2], poles[3], 100 * (poles[CLASS_ACE] / best - 1));
    check_between(named("the Aces' best lap is within 1.5% of the search's"),
                  poles[CLASS_ACE] / best, 0.985, 1.015);
    check(named("each class is 3% to 11% quicker than the last"),
          least_step > 1.03 && most_step < 1.11, "steps of %.3f to %.3f", least_step, most_step);

    const uint8_t *gold = card->targets.medal_time[MEDAL_GOLD];
    check_between(named("gold can be had, with a little to spare"),
                  seconds(gold[0], gold[1]) / best, 1.04, 1.12);
}

static void test_rain(int number, double dry)
{
    double wet = search_lap(advised(WEATHER_WET, 8)).seconds;
    double pole = pole_lap(number, CLASS_ACE, WEATHER_WET);
    printf("# %s: in the wet, search %.1f s and the Aces' pole %.1f s\n", card->name, wet, pole);
    check_between(named("rain slows the best lap"), wet / dry, 1.04, 1.12);
    check_between(named("and the Aces about as much"), pole / wet, 0.985, 1.035);
}

/* These searches are short, and so are compared only with each other. Returns the best wing. */
static int test_setups(void)
{
    struct search search = advised(WEATHER_DRY, 0);
    search.passes = 4;
    double usual = best_of_searches(search, careful_searches()).seconds, best = usual,
           worst = usual;
    int best_wing = search.wing;
    for (search.wing = 0; search.wing <= MAX_WING; search.wing += full ? 10 : MAX_WING) {
        for (search.gearing = 0; search.gearing <= MAX_GEARING;
             search.gearing += full ? 1 : MAX_GEARING) {
            double lap = best_of_searches(search, 1).seconds;
            worst = isfinite(lap) ? fmax(worst, lap) : worst;
            if (lap < best) {
                best = lap;
                best_wing = search.wing;
            }
        }
    }
    search.wing = 0;
    search.more_at_rear = MAX_WING;
    search.gearing = MAX_GEARING;
    double lopsided = best_of_searches(search, 1).seconds;
    worst = isfinite(lopsided) ? fmax(worst, lopsided) : worst;
    printf("# %s: set-ups differ by %.1f s, and the advised one loses %.1f s\n", card->name,
           worst - best, usual - best);
    check_between(named("the set-up is worth 2 s"), worst - best, 2, INFINITY);
    check_between(named("the advised set-up is within 1% of the best"), usual / best, 1, 1.01);
    return best_wing;
}

static void test_circuit(int number)
{
    card = &simulation_cards[number];
    simulation_visit(number);
    struct search search = advised(WEATHER_DRY, 20);
    struct best_lap best = best_of_searches(search, careful_searches());
    printf("# %s: wings %d and gearing %d, with %.0f%% of the lap in top gear\n", card->name,
           search.wing, search.gearing, 100 * best.top_gear_share);
    check_between(named("top gear is used"), best.top_gear_share, 0.25, 1);

    test_classes(number, best.seconds);
    test_rain(number, best.seconds);

    search = advised(WEATHER_DRY, 10);
    search.may_cut = true;
    struct best_lap cut = best_of_searches(search, 1);
    printf("# %s: %+.1f s when free to cut, with %d ticks off the road\n", card->name,
           cut.seconds - best.seconds, cut.ticks_off_road);
    check(named("cutting gains nothing"), !cut.ticks_off_road || cut.seconds > 0.997 * best.seconds,
          "%.2f s against %.2f s", cut.seconds, best.seconds);

    int wing = test_setups();
    if (!strcmp(card->name, "King's Mile"))
        check_between(named("little wing is best"), wing, 0, 10);
    if (!strcmp(card->name, "Quayside"))
        check_between(named("much wing is best"), wing, 30, MAX_WING);
}

int main(int count, char **arguments)
{
    full = count > 1 && !strcmp(arguments[1], "--full");
    for (int number = 0, circuits = simulation_circuits(); number < circuits; number++)
        test_circuit(number);
    return check_status();
}
