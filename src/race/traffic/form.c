/* Each rival's form on the day. This runs once, but any helper that it drew from cc65's library
 * would stay in memory, so it keeps to simple statements. */
#include "incidents.h"
#include "pace.h"
#include "rivals.h"
#include "tactics.h"

#define THOUGHTS_IN_LANE 10

/* Chances in 256. */
#define SLOW_STARTS     32
#define NOVICE_MISTAKES 12 /* and two fewer in each class above */
#define WET_MISTAKES    6

BEGIN_ONCE

static void prepare_driver(void)
{
    uint8_t top_speed, start, lane;

    pace = rival_pace(car);
    pace -= random_byte() & FORM_RANGE;
    car_pace[car] = pace;

    top_speed = at_pace(outing.rival_form.top_speed[outing.rival_class]) + 1;
    car_top_speed[car] = top_speed;

    start = random_byte() < SLOW_STARTS ? RUNNING_WIDE : DEFENDING;
    car_mood[car] = start;
    car_mood_left[car] = THOUGHTS_IN_LANE;
    lane = car_line[car];
    car_lane[car] = lane;
}

void rivals_start(void)
{
    uint8_t slowest;

    random_state = outing.seed[0] | outing.seed[1] << 8;
    if (!random_state)
        --random_state;
    for (car = 0; car < CARS; ++car)
        prepare_driver();

    /* Whoever the player is, every rival thinks an attack worth trying. */
    slowest = pace - 2 * (FORM_RANGE + 1);
    car_pace[player] = slowest;

    cornering = outing.rival_form.cornering[WEATHER_DRY][outing.rival_class];
    usual_mistakes = NOVICE_MISTAKES - (uint8_t)(outing.rival_class << 1);
    if (outing.weather == WEATHER_WET) {
        cornering = outing.rival_form.cornering[WEATHER_WET][outing.rival_class];
        usual_mistakes += WET_MISTAKES;
    }
}

END_ONCE
