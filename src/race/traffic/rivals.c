/* The rivals' tactics. Each driver thinks once in seven ticks, and leaves a speed and a steering
 * byte for move_field to follow until the next time.
 *
 * Distances here are in eighths of a segment (0.75 m). */
#include "rivals.h"

#include "motion.h"
#include "proximity.h"
#include "race/car/input.h"
#include "race/car/track.h"
#include "race/maths/scratch.h"
#include "tactics.h"

#define THINKING_TICKS 7

/* A driver who is more than this many segments from the player misses every other turn, unless
 * coming up behind a player who is slower than HAZARD_SPEED. */
#define NEAR_AHEAD   9
#define NEAR_BEHIND  4
#define HAZARD_SPEED 24

#define BRAKING 8 /* speed steps at each thought: 1.7 g */

/* At each thought a car gains 5/128 of what it lacks of its top speed, but never more than it does
 * this far below: 0.7 g. */
#define FULL_POWER_BELOW 84

#define TOW_SPEED    10 /* added to the top speed by an attack */
#define TOW_DISTANCE 40

#define ATTACK_DISTANCE 20
#define ALONGSIDE       7   /* nearer than this, two cars overlap along the road */
#define CLOSE_BEHIND    180 /* as car_gap: a car this near is owed room */

/* Line steps. */
#define IN_LINE      48 /* nearer than this across the road, a car is in the way */
#define PASSING_ROOM 66
#define VERGE_MARGIN 30 /* as the steering routine keeps it */

/* Speed steps. */
#define CRAWL       8
#define YIELD       2
#define MUCH_SLOWER 14
#define FORESIGHT   24 /* a driver reacts to a car this long before having to brake for it */

/* Chances at a thought, in 256. */
#define NEW_LANE_CHANCE 112
#define DEFENCE_CHANCE  96
#define MISTAKE_CHANCE  5  /* and one more for every four steps of pace that the driver lacks */
#define ATTACK_CHANCE   12 /* and two more for each step of pace in hand */

uint8_t car_speed_fraction[CARS];
uint8_t car_pace[CARS];
uint8_t car_top_speed[CARS];
uint8_t car_mood[CARS];
uint8_t car_lane[CARS];
uint8_t car_mood_left[CARS];

/* By mood: how many thoughts it lasts, and what it takes off the pace. */
static const uint8_t mood_length[] = {0, 10, 8, 6, 22};
static const uint8_t mood_cost[] = {0, 4, 56, 0, 0};

static uint8_t thinker;
static uint8_t rounds;

BEGIN_ZERO_PAGE
static uint8_t from_player; /* as find_in_ring gives it */
uint8_t pace;
uint16_t random_state;
uint8_t safe_speed;
static uint8_t traffic_limit;
static uint8_t speed;
static uint8_t target;
static uint8_t aim;
static uint8_t mood;
uint8_t distant;
static uint8_t following; /* the distance that it keeps behind a car */
static uint8_t distance;
END_ZERO_PAGE

/* Starts `mood`, on the line in `aim`. */
static void commit(void)
{
    car_lane[car] = aim;
    car_mood[car] = mood;
    scratch = mood_length[mood];
    car_mood_left[car] = scratch;
}

/* Moves the aim out of the way of `other`, on the side that the car is on already. */
static void give_room(void)
{
    scratch = car_line[other];
    if (other_is_left) {
        if (scratch < PASSING_ROOM)
            scratch = PASSING_ROOM;
        scratch -= PASSING_ROOM;
        if (scratch < aim)
            aim = scratch;
    } else {
        if (scratch > 255 - PASSING_ROOM)
            scratch = 255 - PASSING_ROOM;
        scratch += PASSING_ROOM;
        if (aim < scratch)
            aim = scratch;
    }
}

/* Chooses a lane past `other`: on the nearer side, if the road has room there. */
static void pull_out(void)
{
    aim = car_line[other];
    if (aim < VERGE_MARGIN + ELBOW_ROOM)
        other_is_left = 0;
    else if (aim > 255 - VERGE_MARGIN - ELBOW_ROOM)
        other_is_left = 1;
    give_room();
    car_lane[car] = aim;
}

/* `other` is in the way. A much slower car is passed at once. Any other is followed, and attacked
 * the sooner the more pace there is in hand. */
static void try_to_pass(void)
{
    scratch = car_speed[other] + MUCH_SLOWER;
    if (mood >= AVOIDING) {
        /* It keeps to its lane, with second thoughts now and then if that is blocked too. */
        scratch = car_line[other] + IN_LINE;
        scratch -= aim;
        if (scratch < 2 * IN_LINE && random_byte() < NEW_LANE_CHANCE)
            pull_out();
    } else if (scratch < target &&
               (scratch < speed || (scratch < CRAWL + MUCH_SLOWER && safe_speed < CRAWL))) {
        mood = AVOIDING;
        pull_out();
        commit();
    } else if (safe_speed < target && distance < ATTACK_DISTANCE) {
        scratch = car_pace[other];
        scratch = car_pace[car] - scratch + ATTACK_CHANCE / 2;
        if (!(scratch & 0x80) && (uint8_t)(random_byte() & 127) < scratch) {
            mood = ATTACKING;
            pull_out();
            commit();
        }
    }
}

/* Reacts to `other`, somewhere ahead. Returns non-zero if the cars beyond it cannot matter. */
static uint8_t watch_other(void)
{
    distance = distance_to_other();
    if (safe_speed < following)
        safe_speed = following;
    safe_speed -= following;

    /* It starts to react before it has to brake, the sooner the faster it is closing. */
    scratch = speed + SPEED_GAIN;
    if (scratch < safe_speed) {
        scratch = car_speed[other] + MUCH_SLOWER;
        if (scratch >= speed)
            return 1;
        scratch = speed + FORESIGHT;
        if (scratch < safe_speed)
            return 1;
    }

    compare_lines();
    if (distance < ALONGSIDE && apart >= CAR_WIDTH) {
        if (mood < AVOIDING && target >= CRAWL) /* beaten to it: drops in behind */
            target -= YIELD;
    } else if (apart < IN_LINE) {
        if (safe_speed < traffic_limit)
            traffic_limit = safe_speed;
        try_to_pass();
        return 1;
    } else if (safe_speed >= speed) {
        return 0;
    }
    give_room();
    return 0;
}

static void watch_traffic(void)
{
    traffic_limit = 255;
    following = speed >> 4;
    following += ALONGSIDE + 1;

    other = car_ahead[car];
    scratch = watch_other();
    if (distance >= TOW_DISTANCE && mood == ATTACKING) /* has got by, or has been shaken off */
        car_mood[car] = CALM;
    if (!scratch) {
        other = car_ahead[other];
        if (!watch_other()) {
            other = car_ahead[other];
            watch_other();
        }
    }

    /* The player may be stopped, or coming the other way, beyond any number of cars. */
    if (from_player < SEEN_BEHIND) {
        scratch = speed >> 1;
        if (car_speed[player] < scratch) {
            other = player;
            watch_other();
        }
    }

    other = car_behind[car];
    if (car_gap[other] < CLOSE_BEHIND) {
        compare_lines();
        if (apart >= CAR_WIDTH)
            give_room();
    }
}

/* Just before a braking zone a driver may brake too late, the more often the less pace the driver
 * has, or cover the inside from a car close behind. */
static void approach_corner(void)
{
    static uint8_t next;

    next = car_section[car] + 1;
    if (next == circuit.sections)
        next = 0;
    scratch = circuit.speed[next] + MUCH_SLOWER;
    if (scratch >= target)
        return;

    aim = circuit.line[next]; /* the outside */
    scratch = (uint8_t)((uint8_t)(pace ^ 0xFF) >> 2) + MISTAKE_CHANCE;
    next = random_byte();
    other = car_behind[car];
    if (next < scratch) {
        mood = RUNNING_WIDE;
        commit();
    } else if (next >= 256 - DEFENCE_CHANCE && car_gap[other] != 255) {
        aim ^= 0xFF;
        mood = DEFENDING;
        commit();
    }
}

/* Acceleration falls away towards the car's top speed. */
static void accelerate(void)
{
    scratch = car_top_speed[car];
    if (mood == ATTACKING)
        scratch += TOW_SPEED;
    if (speed >= scratch)
        return;
    scratch -= speed;
    if (scratch > FULL_POWER_BELOW)
        scratch = FULL_POWER_BELOW;
    scratch += (uint8_t)(scratch >> 2);
    scratch = at_pace(scratch);
    if (distant)
        scratch <<= 1;

    scratch += car_speed_fraction[car];
    speed += (uint8_t)(scratch >> 5);
    scratch &= 31;
    car_speed_fraction[car] = scratch;
    if (target < speed)
        speed = target;
}

static void change_speed(void)
{
    if (traffic_limit < target)
        target = traffic_limit;
    if (speed < target) {
        accelerate();
    } else {
        speed -= BRAKING;
        if (distant)
            speed -= BRAKING;
        if (speed & 0x80 || speed < target)
            speed = target;
    }
    car_speed[car] = speed;
}

static void think(void)
{
    from_player = find_in_ring();
    if (car_status[car] & STATUS_GUEST)
        return;
    distant = 0;
    if (from_player > SEEN_BEHIND + NEAR_AHEAD ||
        (from_player < SEEN_BEHIND - NEAR_BEHIND && car_speed[player] >= HAZARD_SPEED)) {
        if ((uint8_t)(car ^ rounds) & 1)
            return;
        ++distant;
    }
    speed = car_speed[car];
    scratch = car_section[car];
    target = circuit.speed[scratch];

    /* A waver in the pace evens out the rounding of slow corners' speeds. */
    scratch = car_progress[car] & 3;
    pace = car_pace[car];
    pace -= scratch;

    mood = car_mood[car];
    if (mood) {
        scratch = car_mood_left[car];
        --scratch;
        scratch -= distant;
        car_mood_left[car] = scratch;
        if (scratch & 0x80)
            car_mood[car] = CALM;
    } else if (car_section_left[car] < 4) {
        approach_corner();
    }

    if (mood) {
        aim = car_lane[car];
        pace -= mood_cost[mood];
    } else if (from_player == OUT_OF_RING) {
        scratch = car_section[car];
        aim = circuit.line[scratch];
    } else {
        /* As far ahead as the car goes while the steering takes effect. */
        scratch = speed >> 5;
        if (distant)
            scratch <<= 1;
        scratch += from_player;
        scratch += player_slot;
        scratch -= SEEN_BEHIND - 1;
        scratch &= RING_MASK;
        aim = ring_line[scratch];
    }

    target = at_pace(target) + 1;
    if (mood == ATTACKING)
        target += (uint8_t)(target >> 4);

    watch_traffic();
    change_speed();

    /* An unseen car is not steered, so it changes line at a stroke, when no car is beside it. */
    if (from_player != OUT_OF_RING) {
        steer_for(aim);
    } else {
        car_steering[car] = 0;
        if (car_gap[car] >= CLEAR_GAP && car_gap[other] >= CLEAR_GAP)
            car_line[car] = aim;
    }
}

/* The player's turn goes to the slipstream. */
static void find_tow(void)
{
    player_tow = 0;
    other = car_ahead[car];
    distance = distance_to_other();
    compare_lines();
    if (distance < TOW_DISTANCE && apart < CAR_WIDTH) {
        player_tow = TOW_DISTANCE + ALONGSIDE - distance;
        player_tow <<= 1;
    }
}

/* Drivers 7 apart think in the same tick. Those near each other in number tend to be near on the
 * road, so this spreads the work of a crowd. */
void take_tactics(void)
{
    for (car = thinker; car < CARS; car += THINKING_TICKS) {
        if (car == player)
            find_tow();
        else
            think();
    }
    if (++thinker == THINKING_TICKS) {
        thinker = 0;
        ++rounds;
    }
}
