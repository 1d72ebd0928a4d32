/* Prints one of the recorded outings, with the controls and the whole state at every tick, for an
 * emulator to replay and compare. docs/rivals.md has the format. */
#include <err.h>
#include <string.h>

#include "race/car/car.h"
#include "race/traffic/tactics.h"
#include "recording.h"
#include "stunts.h"

#define LONGEST_OUTING (300 * TICKS_A_SECOND)
#define GRASS          (-60) /* as a line */
#define MOST_SEEDS     5000

#define VARIABLE(name)                                                                             \
    {                                                                                              \
#name, &name, sizeof name                                                                  \
    }

struct variable {
    const char *label;
    const void *bytes;
    size_t size;
};

// clang-format off
static const struct variable state[] = {
    VARIABLE(player_segment), VARIABLE(player_slot), VARIABLE(player_progress),
    VARIABLE(player_line), VARIABLE(player_heading), VARIABLE(player_pitch), VARIABLE(player_revs),
    VARIABLE(player_gear), VARIABLE(player_speed), VARIABLE(player_steering),
    VARIABLE(player_state), VARIABLE(player_tow), VARIABLE(forward_velocity),
    VARIABLE(front_sideways), VARIABLE(rear_sideways), VARIABLE(player_damage),

    VARIABLE(car_segment_low), VARIABLE(car_segment_high), VARIABLE(car_progress),
    VARIABLE(car_line), VARIABLE(car_speed), VARIABLE(car_status), VARIABLE(car_ahead),
    VARIABLE(car_behind), VARIABLE(car_lap),

    VARIABLE(race_lights), VARIABLE(race_clock), VARIABLE(race_position), VARIABLE(race_lap),
    VARIABLE(lap_clock), VARIABLE(last_lap), VARIABLE(best_lap), VARIABLE(gap_ahead),
    VARIABLE(gap_behind), VARIABLE(lap_spoiled), VARIABLE(flag_is_out), VARIABLE(seconds_left),
    VARIABLE(driver_ahead), VARIABLE(driver_behind), VARIABLE(notice), VARIABLE(notice_ticks),
    VARIABLE(split_difference), VARIABLE(split_is_quicker),
    {"results", &outing.to_beat, sizeof outing - offsetof(struct outing, to_beat)},
    {0}};

/* Practice has none of these. */
static const struct variable traffic_state[] = {
    VARIABLE(car_speed_fraction), VARIABLE(car_steering), VARIABLE(car_gap), VARIABLE(car_section),
    VARIABLE(car_top_speed), VARIABLE(car_mood_left), VARIABLE(car_pace), VARIABLE(car_mood),
    VARIABLE(car_lane), VARIABLE(car_yaw), VARIABLE(yellow_flag), VARIABLE(random_state),
    {0}};
// clang-format on

static struct referee referee;

static void print_hex(const void *bytes, size_t size)
{
    for (size_t index = 0; index < size; ++index)
        printf("%02x", ((const uint8_t *)bytes)[index]);
}

static void print_label(const struct variable *variable)
{
    printf(" %s:%zu", variable->label, variable->size);
}

static void print_value(const struct variable *variable)
{
    print_hex(variable->bytes, variable->size);
}

static void print_state(void (*print)(const struct variable *variable))
{
    for (const struct variable *next = state; next->label; ++next)
        print(next);
    if (outing.mode == MODE_PRACTICE)
        return;
    for (const struct variable *next = traffic_state; next->label; ++next)
        print(next);
}

static void start(void)
{
    printf("outing ");
    print_hex(&outing, sizeof outing);
    printf("\ncircuit ");
    print_hex(&circuit, sizeof circuit);
    printf("\nstate");
    print_state(print_label);
    putchar('\n');
    referee_start(&referee);
}

static void tick_ending(enum outing_end end)
{
    if (referee.ticks > LONGEST_OUTING)
        errx(1, "the outing does not end");
    printf("tick ");
    print_state(print_value);
    outing.end = end;
    referee_tick(&referee);
    printf(" %d %d %d %d\n", last_inputs.aids, last_inputs.keys, last_inputs.stick_x,
           last_inputs.stick_y);
}

static void tick(void)
{
    tick_ending(END_NONE);
}

#define TRACE_UNTIL(condition, controls)                                                           \
    while (!(condition)) {                                                                         \
        controls;                                                                                  \
        tick();                                                                                    \
    }

/* As ESCAPE does, just before a last tick. */
static void retire(void)
{
    tick_ending(END_RETIRED);
    puts("retires in the last tick");
}

static void recorded_race(void)
{
    start();
    recording_replay(tick);
}

/* Its segments need their high byte. */
static void long_lap(void)
{
    simulation_load("build/tests/blackmoor.compiled");
    outing.rival_class = CLASS_PROFESSIONAL;
    outing.laps = 1;
    start();
    TRACE_UNTIL(outing.end, leave_to_autopilot());
}

static void qualifying(void)
{
    outing.mode = MODE_QUALIFYING;
    outing.minutes = 1;
    start();
    TRACE_UNTIL(outing.end, leave_to_autopilot());
}

/* Over the line, back and over it again; a lap that meets the grass; and then a good one, all with
 * the pace car. Last, a stretch with that lap's ghost. */
static void practice(void)
{
    outing.mode = MODE_PRACTICE;
    simulation_set_lap_to_beat(2500, false);
    start();
    TRACE_UNTIL(player_segment == 2, drive_forwards(MIDDLE_OF_ROAD));
    TRACE_UNTIL(player_segment == lap_segments - 9, drive_backwards(MIDDLE_OF_ROAD));
    TRACE_UNTIL(player_segment == 2, drive_forwards(MIDDLE_OF_ROAD));
    TRACE_UNTIL(player_state & PLAYER_OFF_ROAD, drive_forwards(GRASS));
    TRACE_UNTIL(best_lap != NO_LAP_TIME, leave_to_autopilot());
    TRACE_UNTIL(player_segment == 30, drive_forwards(MIDDLE_OF_ROAD));
    retire();
}

/* Finds the first tick in which a car crosses the line and passes one that has yet to. */
static void find_pass_at_line(void *results)
{
    long *found = results;
    referee_start(&referee);
    while (!*found && race_lap == 1) {
        struct referee before = referee;
        leave_to_autopilot();
        referee_tick(&referee);
        for (int driver = 0; driver < CARS; ++driver) {
            int passed = car_behind[driver];
            if (before.distance[driver] < before.distance[passed] &&
                referee.crossings[driver] > referee.crossings[passed])
                *found = referee.ticks;
        }
    }
}

/* It is rare, so the seed is searched for. */
static void pass_at_line(void)
{
    long found = 0;
    for (unsigned seed = 1; !found; ++seed) {
        if (seed > MOST_SEEDS)
            errx(1, "no race has a pass across the line");
        simulation_describe(MODE_RACE, seed);
        outing.rival_class = CLASS_NOVICE;
        struct outing described = outing;
        simulation_run(find_pass_at_line, &found, sizeof found);
        outing = described;
    }
    start();
    TRACE_UNTIL(referee.ticks > found + TICKS_A_SECOND, leave_to_autopilot());
    retire();
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        void (*drive)(void);
    } outings[] = {{"recorded_race", recorded_race},
                   {"long_lap", long_lap},
                   {"qualifying", qualifying},
                   {"practice", practice},
                   {"pass_at_line", pass_at_line}};

    for (size_t index = 0; count == 2 && index < sizeof outings / sizeof *outings; ++index) {
        if (strcmp(arguments[1], outings[index].name))
            continue;
        recording_prepare();
        outings[index].drive();
        referee_finish(&referee);
        if (*referee.fault)
            errx(1, "%s", referee.fault);
        printf("end ");
        print_state(print_value);
        putchar('\n');
        return 0;
    }
    errx(1, "name one of the recorded outings");
}
