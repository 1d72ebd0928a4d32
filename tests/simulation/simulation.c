#include "simulation.h"

#include <err.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pace.h"
#include "race/modes/modes.h"

/* On the BBC the linker gives these their addresses. */
struct outing outing;
struct circuit circuit;
struct ghost ghost;

struct circuit_card simulation_cards[MAX_CIRCUITS];

void simulation_load(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        err(1, "%s", path);
    if (fread(&circuit, sizeof circuit, 1, file) != 1)
        errx(1, "%s is not a compiled circuit", path);
    fclose(file);
}

void simulation_describe(enum outing_mode mode, unsigned seed)
{
    outing = (struct outing){
        .mode = mode,
        .rival_class = CLASS_PROFESSIONAL,
        .laps = 3,
        .minutes = 5,
        .seed = {(uint8_t)seed, (uint8_t)(seed >> 8)},
        .player = CARS - 1,
        .front_wing = MAX_WING / 2,
        .rear_wing = MAX_WING / 2,
        .gearing = MAX_GEARING / 2,
        .aids = ALL_AIDS,
    };
    memset(outing.rival_form.top_speed, USUAL_TOP_SPEED, CLASSES);
    for (int rung = 0; rung < CLASSES; ++rung)
        outing.rival_form.cornering[WEATHER_DRY][rung] =
            (uint8_t)(USUAL_CORNERING + 16 * (rung - CLASS_PROFESSIONAL));
    for (uint8_t place = 0; place < CARS; ++place)
        outing.grid[place] = place;
    memset(outing.best_low, 0xFF, CARS);
    memset(outing.best_high, 0xFF, CARS);
    simulation_set_lap_to_beat(NO_LAP_TIME, false);
    ghost = (struct ghost){.lap_time = {0xFF, 0xFF}};
}

void simulation_set_lap_to_beat(unsigned lap, bool driven)
{
    for (unsigned sector = 0; sector < SECTORS; ++sector) {
        unsigned split = lap == NO_LAP_TIME ? lap : lap * (sector + 1) / SECTORS;
        outing.to_beat.low[sector] = (uint8_t)split;
        outing.to_beat.high[sector] = (uint8_t)(split >> 8);
    }
    outing.to_beat.driven = driven;
}

int simulation_circuits(void)
{
    FILE *file = fopen("build/circuits/CARDS", "rb");
    int count;
    if (!file || (count = fgetc(file)) < 1 ||
        fread(simulation_cards, sizeof *simulation_cards, MAX_CIRCUITS, file) < (size_t)count)
        err(1, "build/circuits/CARDS");
    fclose(file);
    return count;
}

void simulation_visit(int number)
{
    char path[32];
    snprintf(path, sizeof path, "build/circuits/C%d", number + 1);
    simulation_load(path);
    simulation_take_targets(&simulation_cards[number].targets);
}

void simulation_take_targets(const struct circuit_targets *targets)
{
    outing.rival_form = targets->rival_form;
    outing.front_wing = outing.rear_wing = targets->wing[outing.weather];
    outing.gearing = targets->gearing[outing.weather];
}

void simulation_run(void (*drive)(void *results), void *results, size_t size)
{
    size_t length = sizeof outing + size;
    char *shared = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        err(1, "mmap");

    fflush(NULL);
    pid_t child = fork();
    if (!child) {
        drive(results);
        memcpy(shared, &outing, sizeof outing);
        memcpy(shared + sizeof outing, results, size);
        fflush(NULL);
        _exit(0);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status)
        errx(1, "the simulation failed");
    memcpy(&outing, shared, sizeof outing);
    memcpy(results, shared + sizeof outing, size);
    munmap(shared, length);
}

static const struct {
    void (*start)(void);
    void (*tick)(void);
} modes[] = {
    [MODE_PRACTICE] = {practice_start, practice_tick},
    [MODE_QUALIFYING] = {qualifying_start, qualifying_tick},
    [MODE_RACE] = {race_start, race_tick},
    [MODE_DEMO] = {demo_start, demo_tick},
};

void simulation_start(void)
{
    modes[outing.mode].start();
}

void simulation_tick(void)
{
    pilot_tick(modes[outing.mode].tick);
}

void simulation_finish(void)
{
    while (outing.mode == MODE_RACE && race_run_on()) {
    }
    if (outing.mode >= MODE_RACE)
        race_finish();
    if (outing.mode == MODE_PRACTICE)
        practice_finish();
}

int simulation_place(void)
{
    int place = 1;
    while (outing.order[place - 1] != outing.player)
        place++;
    return place;
}
