/* Each rival's form on the day. This runs once, but any helper that it drew from cc65's library
 * would stay in memory, so it keeps to simple statements. */
#include "pace.h"
#include "race/maths/scratch.h"
#include "rivals.h"
#include "tactics.h"

#define THOUGHTS_IN_LANE 10
#define SLOW_STARTS      32 /* in 256 */

BEGIN_ONCE

static void prepare_driver(void)
{
    static const uint8_t best_pace[] = {NOVICE_PACE, AMATEUR_PACE, PROFESSIONAL_PACE};
    static const uint8_t spread[] = {NOVICE_SPREAD, AMATEUR_SPREAD, PROFESSIONAL_SPREAD};

    /* RIVAL_PACE, without cc65's multiply. */
    pace = spread[outing.rival_class] << 4;
    scratch = at_pace(car << 2);
    pace = best_pace[outing.rival_class];
    pace -= scratch;
    pace -= random_byte() & FORM_RANGE;
    car_pace[car] = pace;

    scratch = at_pace(TOP_SPEED) + 1;
    car_top_speed[car] = scratch;

    scratch = random_byte() < SLOW_STARTS ? RUNNING_WIDE : DEFENDING;
    car_mood[car] = scratch;
    car_mood_left[car] = THOUGHTS_IN_LANE;
    scratch = car_line[car];
    car_lane[car] = scratch;
}

void rivals_start(void)
{
    static uint8_t place;

    random_state = outing.seed[0] | outing.seed[1] << 8;
    if (!random_state)
        --random_state;
    for (place = 0; place < CARS; ++place) {
        car = outing.grid[place];
        prepare_driver();
    }

    /* Whoever the player is, every rival thinks an attack worth trying. */
    scratch = car_pace[CARS - 1] - (FORM_RANGE + 1);
    car_pace[player] = scratch;
}

END_ONCE
