/* How a rival follows, passes and gives room. Distances are in eighths of a segment (0.75 m). */
#include "characters.h"
#include "proximity.h"
#include "tactics.h"
#include "thought.h"

#define ATTACK_DISTANCE 20
#define CLOSE_BEHIND    180 /* as car_gap: a car this near is owed room */

/* Line steps. */
#define IN_LINE      48 /* nearer than this across the road, a car is in the way */
#define PASSING_ROOM 66
#define VERGE_MARGIN 30 /* as the steering routine keeps it */

/* Speed steps. */
#define CRAWL     8
#define YIELD     2
#define FORESIGHT 24 /* a driver reacts to a car this long before having to brake for it */

/* Chances at a thought. */
#define NEW_LANE_CHANCE 112 /* in 256 */
#define ATTACK_CHANCE                                                                              \
    2 /* in 128: four more for each step of daring, one for each of pace in hand */

uint8_t car_mood[CARS];
uint8_t car_lane[CARS];
uint8_t car_mood_left[CARS];

BEGIN_ZERO_PAGE
uint8_t safe_speed;
END_ZERO_PAGE

static uint8_t traffic_limit;
static uint8_t following; /* the distance that it keeps behind a car */
static uint8_t distance;
static uint8_t passing_speed; /* from which `other` counts as much slower */

void commit(void)
{
    uint8_t thoughts;
    static const uint8_t thoughts_in_mood[] = {0,
                                               /* DEFENDING */ 10,
                                               /* RUNNING_WIDE */ 8,
                                               /* SPINNING */ 14,
                                               /* AVOIDING */ 6,
                                               /* ATTACKING */ 22};

    car_lane[car] = aim;
    car_mood[car] = mood;
    thoughts = thoughts_in_mood[mood];
    car_mood_left[car] = thoughts;
}

/* Moves the aim out of the way of `other`, on the side that the car is on already. */
static void give_room(void)
{
    uint8_t clear_line;

    clear_line = car_line[other];
    if (other_is_left) {
        if (clear_line < PASSING_ROOM)
            clear_line = PASSING_ROOM;
        clear_line -= PASSING_ROOM;
        if (clear_line < aim)
            aim = clear_line;
    } else {
        if (clear_line > 255 - PASSING_ROOM)
            clear_line = 255 - PASSING_ROOM;
        clear_line += PASSING_ROOM;
        if (aim < clear_line)
            aim = clear_line;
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
 * the sooner the more daring and pace the driver has. */
static void try_to_pass(void)
{
    uint8_t from_lane;
    uint8_t chance;

    if (mood >= AVOIDING) {
        /* It keeps to its lane, with second thoughts now and then if that is blocked too. */
        from_lane = car_line[other] + IN_LINE;
        from_lane -= aim;
        if (from_lane < 2 * IN_LINE && random_byte() < NEW_LANE_CHANCE)
            pull_out();
        return;
    }
    if (passing_speed < target &&
        (passing_speed < speed || (passing_speed < CRAWL + MUCH_SLOWER && safe_speed < CRAWL))) {
        mood = AVOIDING;
    } else {
        if (safe_speed >= target || distance >= ATTACK_DISTANCE)
            return;
        chance = (uint8_t)(DARING(characters[car]) << 2) + ATTACK_CHANCE;
        chance += car_pace[car];
        chance -= car_pace[other];
        if (chance & 0x80 || (uint8_t)(random_byte() & 127) >= chance)
            return;
        mood = ATTACKING;
    }
    pull_out();
    commit();
}

/* Reacts to `other`, somewhere ahead. Returns non-zero if the cars beyond it cannot matter. */
static uint8_t watch_other(void)
{
    uint8_t soon; /* a speed that it may soon have to reckon with */

    distance = distance_to_other();
    if (safe_speed < following)
        safe_speed = following;
    safe_speed -= following;
    passing_speed = car_speed[other] + MUCH_SLOWER;

    /* It starts to react before it has to brake, the sooner the faster it is closing. */
    soon = speed + SPEED_GAIN;
    if (soon < safe_speed) {
        if (passing_speed >= speed)
            return 1;
        soon = speed + FORESIGHT;
        if (soon < safe_speed)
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

void watch_traffic(void)
{
    uint8_t half_speed;
    uint8_t seen_enough;

    traffic_limit = 255;
    following = speed >> 4;
    following += ALONGSIDE + 1;

    other = car_ahead[car];
    seen_enough = watch_other();
    if (distance >= TOW_DISTANCE && mood == ATTACKING) /* has got by, or has been shaken off */
        car_mood[car] = CALM;
    if (!seen_enough) {
        other = car_ahead[other];
        if (!watch_other()) {
            other = car_ahead[other];
            watch_other();
        }
    }

    /* The player may be stopped, or coming the other way, beyond any number of cars. */
    if (from_player < SEEN_BEHIND) {
        half_speed = speed >> 1;
        if (car_speed[player] < half_speed) {
            other = player;
            watch_other();
        }
    }
    if (traffic_limit < target)
        target = traffic_limit;

    other = car_behind[car];
    if (car_gap[other] < CLOSE_BEHIND) {
        compare_lines();
        if (apart >= CAR_WIDTH)
            give_room();
    }
}
