/* Replays the recorded race on the host. Alone it is a test. Given the name of a trace, it prints
 * the controls and the whole state at every tick, for an emulator to replay and compare. */
#include <err.h>
#include <math.h>
#include <string.h>

#include "check.h"
#include "race/car/car.h"
#include "recording.h"

#define VARIABLE(name)                                                                             \
    {                                                                                              \
#name, &name, sizeof name                                                                  \
    }

static const struct variable {
    const char *label;
    const void *bytes;
    size_t size;
} state[] = {
    // clang-format off
    VARIABLE(player_segment), VARIABLE(player_slot), VARIABLE(player_progress),
    VARIABLE(player_line), VARIABLE(player_heading), VARIABLE(player_pitch), VARIABLE(player_revs),
    VARIABLE(player_gear), VARIABLE(player_speed), VARIABLE(player_steering),
    VARIABLE(player_state), VARIABLE(player_tow), VARIABLE(forward_velocity),
    VARIABLE(front_sideways), VARIABLE(rear_sideways),

    VARIABLE(car_segment_low), VARIABLE(car_segment_high), VARIABLE(car_progress),
    VARIABLE(car_line), VARIABLE(car_speed), VARIABLE(car_speed_fraction), VARIABLE(car_status),
    VARIABLE(car_steering), VARIABLE(car_ahead), VARIABLE(car_behind), VARIABLE(car_gap),
    VARIABLE(car_section), VARIABLE(car_top_speed), VARIABLE(car_mood_left), VARIABLE(car_pace),
    VARIABLE(car_mood), VARIABLE(car_lane), VARIABLE(car_lap), VARIABLE(random_state),

    VARIABLE(race_lights), VARIABLE(race_clock), VARIABLE(race_position), VARIABLE(race_lap),
    VARIABLE(lap_clock), VARIABLE(last_lap), VARIABLE(best_lap), VARIABLE(gap_ahead),
    VARIABLE(gap_behind), VARIABLE(lap_spoiled), VARIABLE(flag_is_out), VARIABLE(seconds_left), 
    {"results", &outing.end, sizeof outing - offsetof(struct outing, end)},
    // clang-format on
};
#define VARIABLES (sizeof state / sizeof *state)

static struct referee referee;
static bool tracing;

/* What the race holds, in ticks. */
static struct {
    int spinning, backwards, cresting, in_traffic, crashed;
} seen;

static void print_hex(const void *bytes, size_t size)
{
    for (size_t index = 0; index < size; ++index)
        printf("%02x", ((const uint8_t *)bytes)[index]);
}

static void print_heading(void)
{
    printf("outing ");
    print_hex(&outing, sizeof outing);
    printf("\ncircuit ");
    print_hex(&circuit, sizeof circuit);
    printf("\nstate");
    for (size_t index = 0; index < VARIABLES; ++index)
        printf(" %s:%zu", state[index].label, state[index].size);
    putchar('\n');
}

static void print_state(void)
{
    for (size_t index = 0; index < VARIABLES; ++index)
        print_hex(state[index].bytes, state[index].size);
    putchar('\n');
}

static void print_end(void)
{
    printf("end ");
    print_state();
}

static void note_events(void)
{
    int cars_ahead = 0;
    for (int driver = car_ahead[player]; driver != player && !(car_status[driver] & STATUS_UNSEEN);
         driver = car_ahead[driver])
        ++cars_ahead;
    seen.in_traffic += cars_ahead >= 3;
    seen.spinning += player_state & PLAYER_SKIDDING && (uint16_t)(angle_to_road + 0x2000) > 0x4000;
    seen.backwards += (player_state & PLAYER_WRONG_WAY) != 0;
    seen.crashed += (player_state & PLAYER_CRASHED) != 0;
    seen.cresting += ring_slope[player_slot] > 0 && ring_slope[(player_slot + 10) & RING_MASK] < 0;
}

static void replay(const struct controls *controls)
{
    for (int tick = 0; tick < controls->ticks && !outing.end; ++tick) {
        autopilot_on = (uint8_t)controls->autopilot;
        input_keys = (uint8_t)controls->keys;
        input_stick_x = (int8_t)controls->stick_x;
        input_stick_y = (int8_t)controls->stick_y;
        if (tracing) {
            printf("tick %d %d %d %d ", autopilot_on, input_keys, input_stick_x, input_stick_y);
            print_state();
        }
        referee_tick(&referee);
        note_events();
    }
}

/* What the recorded race leaves out, driven by the autopilot: qualifying, and a lap whose segments
 * need their high byte. */
static void trace_other_outing(const char *name)
{
    recording_prepare();
    if (!strcmp(name, "qualifying")) {
        outing.mode = MODE_QUALIFYING;
        outing.minutes = 1;
    } else if (!strcmp(name, "long_lap")) {
        simulation_load("build/tests/blackmoor.compiled");
        outing.rival_class = CLASS_PROFESSIONAL;
        outing.laps = 1;
    } else {
        errx(1, "there is no trace called %s", name);
    }
    print_heading();
    referee_start(&referee);
    replay(&(struct controls){.ticks = 300 * TICKS_A_SECOND, .autopilot = 1});
    referee_finish(&referee);
    print_end();
}

int main(int count, char **arguments)
{
    tracing = count > 1;
    if (tracing && strcmp(arguments[1], "recorded_race")) {
        trace_other_outing(arguments[1]);
        return 0;
    }

    char line[400] = "";
    FILE *file = fopen(RECORDING, "r");
    if (!file)
        err(1, RECORDING);
    recording_prepare();
    if (tracing)
        print_heading();
    referee_start(&referee);
    while (fgets(line, sizeof line, file)) {
        struct controls next;
        if (sscanf(line, CONTROLS_FORMAT, &next.ticks, &next.autopilot, &next.keys, &next.stick_x,
                   &next.stick_y) == 5)
            replay(&next);
    }
    fclose(file);
    referee_finish(&referee);
    if (tracing) {
        print_end();
        return 0;
    }

    check("the recorded race keeps its results", !strcmp(line, recording_result()),
          "if the simulation was meant to change, run `make record-race`");
    check("the referee finds nothing wrong in it", !*referee.fault, "%s", referee.fault);
    check_between("it has spins", seen.spinning, 10, INFINITY);
    check_between("it goes the wrong way", seen.backwards, 50, INFINITY);
    check_between("it has crests", seen.cresting, 20, INFINITY);
    check_between("it has traffic", seen.in_traffic, 250, INFINITY);
    check_between("it has contact", referee.touches, 1, INFINITY);
    check_between("it meets the barrier", seen.crashed, 1, INFINITY);
    return check_status();
}
