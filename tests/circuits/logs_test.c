/* Logs and drawings of generated laps must give the lap back. With two numbers as its arguments,
 * this tries every seed from one to the other, on any circuit files that follow them. */
#include "check.h"
#include "importing.h"
#include "laps.h"
#include "logs.h"
#include "read/source.h"

#include <stdlib.h>

#define LENGTH_ERROR 0.03

static struct plan plan;

static const struct {
    const char *name;
    struct logger logger;
} habits[] = {
    {"a session gives one clean lap", {10, 0.3, 2, 6, .uses_pits = true, .stops = 1, .gaps = 2}},
    {"so do an out lap and an in lap", {5, 0.3, 1, 2, .uses_pits = true}},
    {"a phone's log gives the lap", {1, 1.5, 3, 3.3, .gaps = 0}},
    {"standing still makes no bend", {5, 1.5, 1, 1, .stops = 5}},
    {"wild fixes and lost heights are left out",
     {10, 0.1, 1, 1, .wild_fixes = 6, .lost_heights = 40}},
};

/* Left and right, added up. Anything that was not road adds to it. */
static double turning(const struct plan *lap)
{
    double sum = 0;
    for (int i = 0; i < lap->pieces; i++)
        sum += fabs(lap->piece[i].angle) * DEGREES;
    return sum;
}

static double true_height_range(void)
{
    double lowest = 0, highest = 0;
    for (double distance = 0; distance < plan_length(&plan); distance += 10) {
        lowest = fmin(lowest, plan_height(&plan, distance));
        highest = fmax(highest, plan_height(&plan, distance));
    }
    return highest - lowest;
}

/* Frees the text. */
static bool gives_lap(char *text)
{
    bool good = import_text("lap.gpx", text, NO_OPTIONS);
    free(text);
    return good && fabs(imported.length / plan_length(&plan) - 1) < LENGTH_ERROR &&
           plan_turns(&imported.plan) == plan_turns(&plan);
}

static void check_lap(const char *name, char *text)
{
    static struct compiled truth;
    bool good = gives_lap(text) && compile(&plan, &truth, &imported.problem);
    check(name,
          good && turning(&imported.plan) < 1.25 * turning(&plan) &&
              fabs(imported.compiled.lap_seconds / truth.lap_seconds - 1) < 0.05 &&
              fabs(imported.height_range - true_height_range()) < 8 && imported.steepest < 0.07,
          "it turns %.0f degrees for %.0f, takes %.1f s for %.1f and climbs at %.3f. %s",
          turning(&imported.plan), turning(&plan), imported.compiled.lap_seconds, truth.lap_seconds,
          imported.steepest, import_outcome());
}

static void choose_lap(int count, char **paths)
{
    struct lap_recipe recipe = random_recipe();
    char *text = count ? text_load(paths[random_below(count)], &imported.problem) : NULL;
    recipe.length = random_between(1500, 7000);
    recipe.corners = 6 + random_below((int)(recipe.length / 220));
    recipe.tightest = random_between(7, 20);
    recipe.steepest /= 2;
    if (!text || !source_read(text, &plan, &imported.problem))
        random_lap(&plan, recipe);
    free(text);
}

/* Odd seeds are logged, and even ones drawn. */
static void run_trials(int first, int last, int count, char **paths)
{
    int tried[2] = {0}, good[2] = {0};
    for (int seed = first; seed <= last; seed++) {
        seed_laps((unsigned)seed * (unsigned)seed); /* the first draws of neighbours are alike */
        choose_lap(count, paths);
        struct logger logger = random_logger();
        bool is_good = gives_lap(seed % 2 ? log_text(&plan, logger)
                                          : drawing_text(&plan, random_between(5, 30) / DEGREES));
        tried[seed % 2]++;
        good[seed % 2] += is_good;
        printf(
            "# seed %d: %.0f m for %.0f, turning %.0f degrees for %.0f, %.0f m of hills for %.0f",
            seed, imported.length, plan_length(&plan), turning(&imported.plan), turning(&plan),
            imported.height_range, true_height_range());
        if (seed % 2)
            printf("; %.2f laps at %g Hz, out by %.1f and %.1f m", logger.laps, logger.rate,
                   logger.jitter, logger.drift);
        printf(is_good ? "\n" : ". Wrong: %s\n", import_outcome());
    }
    printf("# logs: %d of %d. Drawings: %d of %d\n", good[1], tried[1], good[0], tried[0]);
    check_between("95% of logs import to within 3%", good[1], 0.95 * tried[1], tried[1]);
    check_equal("every drawing does", good[0], tried[0]);
}

int main(int argc, char **argv)
{
    if (argc >= 3) {
        run_trials(atoi(argv[1]), atoi(argv[2]), argc - 3, argv + 3);
        return check_status();
    }
    for (unsigned i = 0; i < COUNT(habits); i++) {
        seed_laps(i + 1);
        random_lap(&plan, (struct lap_recipe){i % LAP_SHAPES, 8, 2200, 20, 0.04});
        check_lap(habits[i].name, log_text(&plan, habits[i].logger));
    }
    check_lap("a drawing gives its lap, with believable hills", drawing_text(&plan, 20 / DEGREES));
    return check_status();
}
