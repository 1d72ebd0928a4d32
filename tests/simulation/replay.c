/* The recorded race, replayed on the host. */
#include <math.h>
#include <string.h>

#include "check.h"
#include "race/car/car.h"
#include "recording.h"

static struct referee referee;

/* What the race holds, in ticks. */
static struct {
    int spinning, backwards, cresting, in_traffic, crashed;
} seen;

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

static void tick(void)
{
    referee_tick(&referee);
    note_events();
}

int main(void)
{
    recording_prepare();
    referee_start(&referee);
    const char *result = recording_replay(tick);
    referee_finish(&referee);

    check("the recorded race keeps its results", !strcmp(result, recording_result()),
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
