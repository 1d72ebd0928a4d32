#include "targets.h"

#include "pace.h"
#include "point_mass.h"
#include "setup.h"
#include "speeds.h"

#define WING_STEP 5

/* More wing is easier to drive, so the default may be this much slower than the best. */
#define SLACK 1.005

/* Lap times, from 0 for a steady lap at the circuit's own speeds to 1 for the best. A class's is at
 * full pace, which none of its drivers quite has. */
static const double medal_share[MEDALS] = {-0.75, 0, 0.55};
static const double class_share[CLASSES] = {0.05, 0.35, 0.68, 1};

/* The Aces' mean lap at full pace is this share of the best lap, and so many seconds more. No
 * driver has full pace, but a session's quickest lap gains from attacks and from luck in when the
 * driver thinks, which count for more on a short lap. */
#define ACE_SHARE 0.973
#define ACE_LUCK  1.25

/* In m/s: the mean speed of the fastest kind of circuit, and what a step of twistiness takes. */
#define FAST_CIRCUIT 46
#define TWIST        2

#define MEAN_OF_LAPS 16

static double between(double steady, double best, double share)
{
    return steady + share * (best - steady);
}

static void put_time(uint8_t *bytes, double seconds)
{
    long fields = lround(seconds / FIELD_TIME);
    bytes[0] = (uint8_t)fields;
    bytes[1] = (uint8_t)(fields >> 8);
}

/* Returns the best lap with any set-up. */
static double choose_setup(struct circuit_targets *targets, const struct path *path, int weather)
{
    double best = INFINITY;
    for (int wing = 0; wing <= MAX_WING; wing += WING_STEP) {
        struct setup setup = {wing, 0, weather};
        double seconds[MAX_GEARING + 1] = {0};
        int gearing = 0;
        for (; setup.gearing <= MAX_GEARING; setup.gearing++) {
            seconds[setup.gearing] = point_mass_lap(path, setup);
            if (seconds[setup.gearing] < seconds[gearing])
                gearing = setup.gearing;
        }
        best = fmin(best, seconds[gearing]);
        if (seconds[gearing] < best * SLACK) {
            targets->wing[weather] = (uint8_t)wing;
            targets->gearing[weather] = (uint8_t)gearing;
        }
    }
    return best;
}

/* A lone rival's mean lap at full pace. Far from the player it changes speed only at every other
 * thought, and so brakes late for some bends and leaves others late. */
static double rival_lap(const struct circuit *circuit, int top_speed, int cornering)
{
    double speed = 0, section_left = 256 * circuit->length[0], ticks = 0;
    for (int section = 0, laps = 0;;) {
        double target = circuit->speed[section] * cornering / (double)USUAL_CORNERING;
        double gain = 2 * 5 / 128.0 * fmin(FULL_POWER_BELOW, top_speed - speed);
        speed =
            speed < target ? fmin(target, speed + gain) : fmax(target, speed - 2 * RIVAL_BRAKING);
        ticks += laps ? 2 * THINKING_TICKS : 0;
        for (section_left -= 2 * THINKING_TICKS * speed; section_left <= 0;) {
            section = (section + 1) % circuit->sections;
            if (!section && ++laps > MEAN_OF_LAPS)
                return ticks * TICK_TIME / MEAN_OF_LAPS;
            section_left += 256 * circuit->length[section];
        }
    }
}

static uint8_t cornering_for(const struct circuit *circuit, int top_speed, double seconds)
{
    int cornering = USUAL_CORNERING / 2;
    while (cornering < 255 && rival_lap(circuit, top_speed, cornering) > seconds)
        cornering++;
    return (uint8_t)cornering;
}

/* On a circuit for long gears, the better classes have them too. */
static void choose_top_speeds(struct circuit_targets *targets)
{
    static const uint8_t ratios[] = GEAR_RATIOS;
    int at_limiter =
        LIMITER_REVS * 32 / ratios[(targets->gearing[WEATHER_DRY] + 1) * FORWARD_GEARS - 1];
    double best = fmax(USUAL_TOP_SPEED, fmin(MOST_TOP_SPEED, at_limiter));
    for (int rung = 0; rung < CLASSES; rung++)
        targets->rival_form.top_speed[rung] =
            (uint8_t)between(USUAL_TOP_SPEED, best, class_share[rung]);
}

static void grade_classes(struct circuit_targets *targets, const struct circuit *circuit,
                          int weather, double best)
{
    double steady = rival_lap(circuit, USUAL_TOP_SPEED,
                              weather == WEATHER_WET ? WET_CORNERING : USUAL_CORNERING);
    best = fmin(steady, best * ACE_SHARE + ACE_LUCK);
    for (int rung = 0; rung < CLASSES; rung++) {
        int top_speed = targets->rival_form.top_speed[rung];
        uint8_t cornering =
            cornering_for(circuit, top_speed, between(steady, best, class_share[rung]));
        targets->rival_form.cornering[weather][rung] = cornering;
        put_time(targets->class_lap[weather][rung], rival_lap(circuit, top_speed, cornering));
    }
}

static void find_sectors(struct circuit_targets *targets, const struct compiled *compiled)
{
    double speeds[MAX_SEGMENTS], elapsed[MAX_SEGMENTS + 1] = {0};
    int n = compiled->road.segments;
    lap_seconds(&compiled->circuit, speeds);
    for (int i = 0; i < n; i++)
        elapsed[i + 1] = elapsed[i] + 1 / speeds[i];
    for (int sector = 0; sector < 2; sector++)
        targets->sector_end[sector] =
            (uint8_t)lround(256 * elapsed[n / 3 * (sector + 1)] / elapsed[n]);
}

void find_targets(struct circuit_targets *targets, const struct compiled *compiled)
{
    struct path path;
    double best[WEATHERS];
    double mean_speed = compiled->road.segments * SEGMENT_METRES / compiled->lap_seconds;
    targets->rival_form.twistiness =
        (uint8_t)fmax(0, fmin(MOST_TWISTINESS, round((FAST_CIRCUIT - mean_speed) / TWIST)));
    find_best_path(&path, &compiled->road);
    for (int weather = 0; weather < WEATHERS; weather++)
        best[weather] = choose_setup(targets, &path, weather);
    choose_top_speeds(targets);
    for (int weather = 0; weather < WEATHERS; weather++)
        grade_classes(targets, &compiled->circuit, weather, best[weather]);
    for (int medal = 0; medal < MEDALS; medal++) {
        double seconds = between(compiled->lap_seconds, best[WEATHER_DRY], medal_share[medal]);
        put_time(targets->medal_time[medal], round(2 * seconds) / 2); /* in half seconds */
    }
    find_sectors(targets, compiled);
}
