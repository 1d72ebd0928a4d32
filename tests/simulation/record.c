/* Drives the recorded race afresh and prints it: `make record-race`. */
#include <err.h>
#include <string.h>

#include "recording.h"
#include "stunts.h"

#define LONGEST_RACE (300 * TICKS_A_SECOND)

static struct referee referee;
static struct controls held;

static void print_held(void)
{
    if (held.ticks)
        printf(CONTROLS_FORMAT, held.ticks, held.autopilot, held.keys, held.stick_x, held.stick_y);
}

static void record_tick(void)
{
    struct controls now = {held.ticks, autopilot_on, input_keys, input_stick_x, input_stick_y};
    if (memcmp(&now, &held, sizeof now)) {
        print_held();
        held = now;
        held.ticks = 0;
    }
    ++held.ticks;
    referee_tick(&referee);
    if (referee.ticks > LONGEST_RACE)
        errx(1, "the race does not end");
}

#define RECORD_UNTIL(condition, controls)                                                          \
    while (!(condition)) {                                                                         \
        controls;                                                                                  \
        record_tick();                                                                             \
    }

/* Brakes hard with the wheel turned, and then spins the rear wheels until the car comes round. */
static void spin(uint8_t steering)
{
    RECORD_UNTIL(player_speed < 16, hold_keys(INPUT_BRAKE));
    RECORD_UNTIL(player_state & (PLAYER_WRONG_WAY | PLAYER_CRASHED),
                 hold_keys(steering | INPUT_THROTTLE));
}

static void rejoin(void)
{
    RECORD_UNTIL(!(player_state & (PLAYER_WRONG_WAY | PLAYER_ON_GRASS)) && player_speed > 16,
                 drive_forwards(MIDDLE_OF_ROAD));
}

int main(void)
{
    recording_prepare();
    referee_start(&referee);
    puts("# The recorded race, made by `make record-race`. docs/rivals.md has the format.");

    RECORD_UNTIL(referee.ticks >= 6 * TICKS_A_SECOND && player_line < MIDDLE_OF_ROAD,
                 leave_to_autopilot());
    spin(INPUT_LEFT);
    for (int ticks = 0; ticks < 4 * TICKS_A_SECOND;
         ticks += (player_state & PLAYER_WRONG_WAY) != 0) {
        drive_backwards(MIDDLE_OF_ROAD);
        record_tick();
    }
    rejoin();

    RECORD_UNTIL(race_lap == 2, leave_to_autopilot());
    int touches = referee.touches;
    RECORD_UNTIL(referee.touches > touches || player_segment > lap_segments / 2,
                 drive_erratically(referee.ticks, 1));
    RECORD_UNTIL(player_state & PLAYER_CRASHED, hold_keys(INPUT_THROTTLE));
    rejoin();
    spin(INPUT_RIGHT);
    rejoin();
    RECORD_UNTIL(outing.end, leave_to_autopilot());

    print_held();
    referee_finish(&referee);
    fputs(recording_result(), stdout);
    return 0;
}
