/* Lights, laps, times and the flag. */
#include "rules.h"
#include "race.h"
#include "race/car/player.h"
#include "race/car/track.h"
#include "race/maths/arithmetic.h"
#include "race/maths/interpolate.h"

#define TICKS_A_SECOND  25
#define TICKS_A_LAMP    20
#define TICKS_OF_GREEN  50
#define TICKS_PAST_FLAG 75

uint8_t car_lap[CARS];
uint8_t car_place[CARS];
uint8_t lights_wait;

uint8_t race_clock_high;
uint8_t race_position;
uint8_t race_lap;
uint16_t lap_clock;
uint16_t last_lap;
uint16_t best_lap;
uint16_t seconds_left;
uint8_t lap_spoiled;
uint8_t flag_is_out;

BEGIN_ZERO_PAGE
uint8_t race_lights;
uint16_t race_clock;
END_ZERO_PAGE

static uint8_t laps_owed; /* crossings backwards, which the player must make good */
static uint16_t old_segment;
static uint8_t leader_has_finished;
static uint8_t ticks_this_second;
static uint8_t new_place;
static uint16_t time;

void run_lights(void)
{
    old_segment = player_segment;

    if (race_lights == LIGHTS_GONE || --lights_wait)
        return;
    lights_wait = TICKS_A_LAMP;
    if (++race_lights == LIGHTS_ALL_RED) {
        lights_wait += random_byte() & 31; /* so that the green cannot be guessed */
    } else if (race_lights == LIGHTS_GREEN) {
        lights_wait = TICKS_OF_GREEN;
        player_held = 0;
    }
}

/* A move of the player's that changes the segment by more than one has crossed the line. */
static void count_player_crossing(void)
{
    if (!player_segment) {
        if (old_segment < 2)
            return;
        if (!laps_owed) {
            scratch = car_status[player] | STATUS_AT_LINE;
            car_status[player] = scratch;
            ++cars_at_line;
            return;
        }
        --laps_owed;
        scratch = 1;
    } else {
        if (old_segment || player_segment == 1)
            return;
        lap_spoiled = 1;
        if (laps_owed == 255)
            return;
        ++laps_owed;
        scratch = 255;
    }
    scratch += car_lap[player];
    car_lap[player] = scratch;
}

void count_crossings(void)
{
    count_player_crossing();
    if (!cars_at_line)
        return;
    for (car = 0; car < CARS; ++car) {
        scratch = (car_status[car] & STATUS_AT_LINE) + car_lap[car];
        car_lap[car] = scratch;
    }
}

/* Gives new_place to `other`; those between shift along by one. */
static void move_to_place(void)
{
    static uint8_t place;
    static uint8_t next;

    place = car_place[other];
    while (place != new_place) {
        next = place + 1;
        if (new_place < place)
            next -= 2;
        scratch = outing.order[next];
        outing.order[place] = scratch;
        car_place[scratch] = place;
        place = next;
    }
    outing.order[place] = other;
    car_place[other] = place;
}

void note_overtake(void)
{
    /* If the line lies between them, the car in front is in segment 0 and the other is not. */
    scratch = car_lap[other];
    if (!car_segment_low[car] && !car_segment_high[car] &&
        (car_segment_low[other] || car_segment_high[other]))
        ++scratch;
    if (scratch != car_lap[car] || outing.mode < MODE_RACE || car_status[car] & STATUS_FINISHED ||
        car_status[other] & STATUS_FINISHED)
        return;
    new_place = car_place[car];
    move_to_place();
}

static void show_flag(void)
{
    flag_is_out = TICKS_PAST_FLAG;
    autopilot_on = 1;
    lap_clock = NO_LAP_TIME;
}

/* Of `other`. */
static uint16_t best_so_far(void)
{
    scratch = outing.best_high[other];
    return BYTE_PAIR(outing.best_low[other], scratch);
}

static void rank_by_best_lap(void)
{
    race_position = 1;
    for (other = 0; other < CARS; ++other) {
        if (best_so_far() < best_lap)
            ++race_position;
    }
}

/* Overtakes keep the order right, unless the player has reversed over the line among cars that have
 * finished. So each car is placed afresh at the flag: behind those that took it earlier on as many
 * laps, and those that will take it on more. */
static void take_flag(void)
{
    scratch = outing.laps_done[car];
    new_place = 0;
    for (other = 0; other < CARS; ++other) {
        if (outing.laps_done[other] >= scratch && other != car)
            ++new_place;
    }
    other = car;
    move_to_place();
    scratch = car_status[car] | STATUS_FINISHED;
    car_status[car] = scratch;
}

/* `car` has ended a timed lap, and `time` holds how long it took. */
static void complete_lap(void)
{
    scratch = outing.laps_done[car] + 1;
    if (scratch)
        outing.laps_done[car] = scratch;

    if (car == player) {
        last_lap = time;
        if (lap_spoiled)
            time = NO_LAP_TIME;
    }
    other = car;
    if (best_so_far() >= time) {
        outing.best_low[car] = (uint8_t)time;
        scratch = HIGH_BYTE(time);
        outing.best_high[car] = scratch;
        if (car == player)
            best_lap = time;
    }

    if (outing.mode == MODE_QUALIFYING) {
        rank_by_best_lap();
    } else if (outing.mode >= MODE_RACE) {
        if (outing.laps_done[car] == outing.laps)
            leader_has_finished = 1;
        if (leader_has_finished)
            take_flag();
    }
}

/* `car` has crossed the line in this tick, which started at race_clock. */
static void cross_line(void)
{
    static uint8_t late;

    /* It crossed in the tick's second field if less than half its move lies beyond the line. */
    scratch = car_speed[car] >> 1;
    late = 0;
    if (car_progress[car] < scratch)
        ++late;

    /* The first crossing ends no lap. In a race it starts none either: the green light did. */
    if (outing.laps_done[car] || car_lap[car] != 1) {
        scratch = outing.crossed_middle[car];
        time = BYTE_PAIR(outing.crossed_low[car], scratch);
        time = race_clock - time;
        time += late;
        if (car == player && lap_clock == NO_LAP_TIME)
            time = NO_LAP_TIME;
        complete_lap();
    } else if (outing.mode >= MODE_RACE) {
        return;
    }
    scratch = (uint8_t)race_clock + late;
    outing.crossed_low[car] = scratch;
    scratch = HIGH_BYTE(race_clock);
    outing.crossed_middle[car] = scratch;
    outing.crossed_high[car] = race_clock_high;

    if (car != player)
        return;
    if (car_status[car] & STATUS_FINISHED || (outing.mode == MODE_QUALIFYING && !seconds_left)) {
        show_flag();
        return;
    }
    lap_spoiled = 0;
    lap_clock = (uint8_t)(2 - late);
    if (race_lap != 255)
        ++race_lap;
}

/* When qualifying's time is up, a lap that may yet be the player's best can be completed. */
static void count_down(void)
{
    if (!seconds_left) {
        if (lap_spoiled || lap_clock >= best_lap || !player_speed)
            show_flag();
    } else if (++ticks_this_second == TICKS_A_SECOND) {
        ticks_this_second = 0;
        --seconds_left;
    }
}

void apply_rules(void)
{
    static uint8_t place;

    lap_clock += 2;
    if (lap_clock < 2) /* it has run out, or was not running */
        lap_clock = NO_LAP_TIME;
    if (player_state & PLAYER_OFF_ROAD && !flag_is_out)
        lap_spoiled = 1;

    /* In the order of the race, so that the flag falls for the leader before anyone behind. */
    place = 0;
    while (cars_at_line) {
        car = outing.order[place];
        ++place;
        scratch = car_status[car];
        if (scratch & STATUS_AT_LINE) {
            place = 0; /* the flag may change the order */
            --cars_at_line;
            scratch ^= STATUS_AT_LINE;
            car_status[car] = scratch;
            if (!(scratch & STATUS_FINISHED) && (!flag_is_out || car != player))
                cross_line();
        }
    }

    race_clock += 2;
    if (!race_clock && race_clock_high != 255)
        ++race_clock_high;

    if (flag_is_out) {
        if (flag_is_out == 1)
            outing.end = END_FINISHED;
        else
            --flag_is_out;
    } else if (outing.mode == MODE_QUALIFYING) {
        count_down();
    }
}
