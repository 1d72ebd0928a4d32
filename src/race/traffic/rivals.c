/* A rival's thought. Each driver has one in seven ticks, and leaves a speed and a steering byte for
 * move_field to follow until the next. */
#include "incidents.h"
#include "motion.h"
#include "proximity.h"
#include "race/car/input.h"
#include "race/car/track.h"
#include "race/maths/arithmetic.h"
#include "tactics.h"
#include "thought.h"

/* A driver who is more than this many segments from the player misses every other turn, unless
 * coming up behind a player who is slower than HAZARD_SPEED. */
#define NEAR_AHEAD   9
#define NEAR_BEHIND  4
#define HAZARD_SPEED 24

#define TOW_SPEED      10 /* added to the top speed by an attack */
#define DEFENCE_CHANCE 96 /* in 256 */

uint8_t car_speed_fraction[CARS];
uint8_t car_pace[CARS];
uint8_t car_top_speed[CARS];
uint8_t cornering;

/* By mood: what it takes off the pace. */
static const uint8_t mood_cost[] = {0, 4, 56, 0, 0, 0};

static uint8_t thinker;
static uint8_t rounds;

BEGIN_ZERO_PAGE
uint8_t from_player;
uint8_t speed;
uint8_t target;
uint8_t aim;
uint8_t mood;
uint8_t distant;
uint8_t pace;
uint16_t random_state;
END_ZERO_PAGE

static uint8_t section;

/* Just before a braking zone a driver may make a mistake, or cover the inside from a car close
 * behind. */
static void approach_corner(void)
{
    uint8_t worth_braking_from;
    uint8_t next;

    next = section + 1;
    if (next == circuit.sections)
        next = 0;
    worth_braking_from = circuit.speed[next] + MUCH_SLOWER;
    if (worth_braking_from >= target)
        return;

    aim = circuit.line[next]; /* the outside */
    risk_mistake();
    other = car_behind[car];
    if (!mood && car_gap[other] != 255 && random_byte() < DEFENCE_CHANCE) {
        aim ^= 0xFF;
        mood = DEFENDING;
        commit();
    }
}

static void choose_mood(void)
{
    uint8_t thoughts_left;

    mood = car_mood[car];
    if (mood) {
        thoughts_left = car_mood_left[car] - 1;
        thoughts_left -= distant;
        car_mood_left[car] = thoughts_left;
        if (thoughts_left & 0x80)
            car_mood[car] = CALM;
    } else if (car_section_left[car] < 4) {
        approach_corner();
    }
}

static void choose_line(void)
{
    uint8_t slot;

    if (mood) {
        aim = car_lane[car];
    } else if (from_player == OUT_OF_RING) {
        aim = circuit.line[section];
    } else {
        /* As far ahead as the car goes while the steering takes effect. */
        slot = speed >> 5;
        if (distant)
            slot <<= 1;
        slot = (uint8_t)(slot + from_player + player_slot - (SEEN_BEHIND - 1)) & RING_MASK;
        aim = ring_line[slot];
    }
}

static void choose_speed(void)
{
    uint8_t lost_pace;

    /* A waver in the pace evens out the rounding of slow corners' speeds. */
    lost_pace = car_progress[car] & 3;
    lost_pace += mood_cost[mood];
    pace = car_pace[car] - lost_pace;

    target <<= 1;
    target = byte_256ths(target, cornering);
    target = at_pace(target) + 1;
    if (mood == ATTACKING)
        target += (uint8_t)(target >> 4);
    else if (mood == SPINNING)
        come_to_rest();
}

/* Acceleration falls away towards the car's top speed. */
static void accelerate(void)
{
    uint8_t gain; /* in the end, in 1/32 speed step */

    gain = car_top_speed[car];
    if (mood == ATTACKING)
        gain += TOW_SPEED;
    if (speed >= gain)
        return;
    gain -= speed;
    if (gain > FULL_POWER_BELOW)
        gain = FULL_POWER_BELOW;
    gain += (uint8_t)(gain >> 2);
    gain = at_pace(gain);
    if (distant)
        gain <<= 1;

    gain += car_speed_fraction[car];
    speed += (uint8_t)(gain >> 5);
    gain &= 31;
    car_speed_fraction[car] = gain;
    if (target < speed)
        speed = target;
}

static void change_speed(void)
{
    if (speed < target) {
        accelerate();
    } else {
        speed -= RIVAL_BRAKING;
        if (distant)
            speed -= RIVAL_BRAKING;
        if (speed & 0x80 || speed < target)
            speed = target;
    }
    car_speed[car] = speed;
}

/* An unseen car is not steered, so it changes line at a stroke, when no car is beside it. One that
 * has spun may go as far as the verge. */
static void change_line(void)
{
    uint8_t unguarded;

    if (from_player == OUT_OF_RING) {
        car_steering[car] = 0;
        if (car_gap[car] >= OVERLAP_GAP && car_gap[other] >= OVERLAP_GAP)
            car_line[car] = aim;
        return;
    }
    steer_for(aim);
    if (mood == SPINNING) {
        unguarded = car_steering[car] & (uint8_t)~STEER_GUARDED;
        car_steering[car] = unguarded;
    }
}

static void think(void)
{
    from_player = find_in_ring();
    distant = 0;
    if (from_player > SEEN_BEHIND + NEAR_AHEAD ||
        (from_player < SEEN_BEHIND - NEAR_BEHIND && car_speed[player] >= HAZARD_SPEED)) {
        if ((uint8_t)(car ^ rounds) & 1)
            return;
        ++distant;
    }
    if (car_status[car] & STATUS_GUEST)
        return;
    speed = car_speed[car];
    section = car_section[car];
    target = circuit.speed[section];

    choose_mood();
    choose_line();
    choose_speed();
    watch_traffic();
    change_speed();
    change_line();
}

/* The player's turn goes to the slipstream. */
static void find_tow(void)
{
    uint8_t eighths;

    player_tow = 0;
    other = car_ahead[car];
    eighths = distance_to_other();
    compare_lines();
    if (eighths < TOW_DISTANCE && apart < CAR_WIDTH) {
        player_tow = TOW_DISTANCE + ALONGSIDE - eighths;
        player_tow <<= 1;
    }
}

/* Drivers 7 apart think in the same tick. Those near each other in number tend to be near on the
 * road, so this spreads the work of a crowd. */
void take_tactics(void)
{
    turn_spinner();
    for (car = thinker; car < CARS; car += THINKING_TICKS) {
        if (car == player)
            find_tow();
        else
            think();
    }
    if (++thinker == THINKING_TICKS) {
        thinker = 0;
        ++rounds;
        if (yellow_flag)
            --yellow_flag;
    }
}
