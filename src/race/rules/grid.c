/* Lines up the cars for an outing. All of this runs once, but any helper that it drew from cc65's
 * library would stay in memory, so it keeps to simple statements. */
#include "pace.h"
#include "race.h"
#include "race/car/player.h"
#include "race/car/track.h"
#include "rules.h"

#define GRID_FRONT     200 /* progress steps from pole position to the line */
#define GRID_STAGGER   306 /* and from each car to the next */
#define GRID_LEFT      176
#define GRID_RIGHT     79
#define MIDDLE_OF_ROAD 128
#define RUN_UP         80 /* segments before the line, for a flying first lap */

#define TICKS_BEFORE_LIGHTS 30
#define THOUGHTS_IN_LANE    10
#define SLOW_STARTS         32 /* in 256 */

BEGIN_ONCE

/* Puts `car` scratch_word segments before the line. */
static void put_before_line(void)
{
    static uint16_t segment;
    static uint8_t section;

    segment = lap_segments - scratch_word;
    car_segment_low[car] = (uint8_t)segment;
    car_segment_high[car] = (uint8_t)(segment >> 8);

    for (section = 0;; ++section) {
        scratch_word = circuit.length[section];
        if (segment < scratch_word)
            break;
        segment -= scratch_word;
    }
    car_section[car] = section;
    section = circuit.length[section] - (uint8_t)segment;
    car_section_left[car] = section;
}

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

    outing.laps_done[car] = 0;
    outing.crossed_low[car] = 0;
    outing.crossed_middle[car] = 0;
    outing.crossed_high[car] = 0;
    outing.best_low[car] = 0xFF;
    outing.best_high[car] = 0xFF;
}

void race_start(void)
{
    static uint8_t place;
    static uint16_t behind_line;
    static uint16_t spacing;

    player = outing.player;
    random_state = outing.seed[0] | outing.seed[1] << 8;
    if (!random_state)
        --random_state;
    lap_segments = circuit.segments_low | circuit.segments_high << 8;
    outing.end = END_NONE;
    lap_clock = last_lap = best_lap = gap_ahead = gap_behind = NO_LAP_TIME;
    race_position = 1;
    race_lights = LIGHTS_GONE;
    for (place = outing.minutes; place; --place)
        seconds_left += 60;

    /* Outside a race, the cars are spread round the lap from the player backwards. */
    spacing = 0;
    for (behind_line = lap_segments; behind_line >= CARS; behind_line -= CARS)
        ++spacing;

    behind_line = GRID_FRONT;
    other = outing.grid[CARS - 1];
    for (place = 0; place < CARS; ++place) {
        car = outing.grid[place];
        outing.order[place] = car;
        car_place[car] = place;
        car_ahead[car] = other;
        car_behind[other] = car;
        other = car;
        prepare_driver();

        scratch_word = (behind_line >> 8) + 1;
        put_before_line();
        scratch = ~(uint8_t)behind_line;
        car_progress[car] = scratch;
        scratch = place & 1 ? GRID_RIGHT : GRID_LEFT;
        car_line[car] = scratch;
        car_lane[car] = scratch;
        behind_line += GRID_STAGGER;
    }

    /* Whoever the player is, every rival thinks an attack worth trying. */
    car = player;
    scratch = car_pace[CARS - 1] - (FORM_RANGE + 1);
    car_pace[car] = scratch;

    if (outing.mode >= MODE_RACE) {
        race_lights = 0;
        player_held = 1;
        lights_wait = TICKS_BEFORE_LIGHTS;
        race_lap = 1;
        lap_clock = 0;
        race_position = car_place[car] + 1;
    } else {
        behind_line = RUN_UP;
        do {
            scratch_word = behind_line;
            put_before_line();
            car_line[car] = MIDDLE_OF_ROAD;
            behind_line += spacing;
            if (behind_line > lap_segments)
                behind_line -= lap_segments;
            car = car_behind[car];
        } while (car != player);
    }

    scratch = (uint8_t)lap_segments;
    scratch -= car_segment_low[car];
    track_start(scratch);
    player_start();

    for (car = 0; car < CARS; ++car) {
        find_in_ring();
        if (outing.mode == MODE_PRACTICE) {
            car_ahead[car] = car;
            car_behind[car] = car;
            if (car != player)
                car_status[car] = STATUS_UNSEEN;
        }
    }
}

END_ONCE
