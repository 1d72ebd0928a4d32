/* The rivals' tactics. Each driver thinks five times a second, and leaves a target speed, an
 * acceleration and a steering byte for move_field to follow until the next time.
 *
 * Distances here are in eighths of a segment (0.75 m). */
#include "interpolate.h"
#include "player.h"
#include "track.h"
#include "traffic.h"

#define THINKERS_A_TICK 4

/* Segments from the player within which a car is drawn. The ring reaches five further each way,
 * which is as far as a car can get between two thoughts. */
#define SEEN_BEHIND 17
#define SEEN_AHEAD  35

#define TOP_SPEED         104
#define MOST_ACCELERATION 120 /* 0.7 g */
#define TOW_SPEED         10  /* added to the top speed by an attack */
#define TOW_DISTANCE      40

#define ATTACK_DISTANCE 20
#define ALONGSIDE       7   /* nearer than this, two cars overlap along the road */
#define OUT_OF_SIGHT    200 /* nothing further ahead than this matters */
#define CLOSE_BEHIND    180 /* as car_gap: a car this near is owed room */

/* Line steps. */
#define IN_LINE      48 /* nearer than this across the road, a car is in the way */
#define PASSING_ROOM 66
#define VERGE_MARGIN 30 /* as the steering routine keeps it */
#define MOST_SWERVE  8  /* a tick */
#define EASE_IN      3  /* the most that a swerve grows by at each thought */

/* Speed steps. */
#define CRAWL       8
#define MUCH_SLOWER 14
#define FORESIGHT   24 /* a driver reacts to a car this long before having to brake for it */

uint8_t car_mood[CARS];
uint8_t car_lane[CARS];
static uint8_t car_mood_left[CARS];

/* By mood: how many thoughts it lasts, and what it takes off the pace. */
static const uint8_t mood_length[] = {0, 15, 12, 10, 32};
static const uint8_t mood_cost[] = {0, 4, 56, 0, 0};

static uint8_t thinker;
static uint8_t top_speed;
static uint8_t traffic_limit;
static uint8_t safe_speed;

BEGIN_ZERO_PAGE
static uint8_t from_player; /* segments, plus SEEN_BEHIND; 255 for an unseen car */
static uint8_t speed;
static uint8_t target;
static uint8_t aim;
static uint8_t mood;
static uint8_t distance;
END_ZERO_PAGE

void find_in_ring(void)
{
    scratch = car_segment_high[car];
    scratch_word = BYTE_PAIR(car_segment_low[car], scratch);
    scratch_word += SEEN_BEHIND;
    scratch_word -= player_segment;
    if ((int16_t)scratch_word < 0)
        scratch_word += lap_segments;
    else if (scratch_word >= lap_segments)
        scratch_word -= lap_segments;

    from_player = 255;
    if (scratch_word <= SEEN_BEHIND + SEEN_AHEAD)
        from_player = (uint8_t)scratch_word;
    scratch = car_status[car] & (uint8_t)~STATUS_UNSEEN;
    if (from_player & 0x80)
        scratch |= STATUS_UNSEEN;
    car_status[car] = scratch;
}

void start_mood(void)
{
    scratch = mood_length[car_mood[car]];
    car_mood_left[car] = scratch;
}

/* Starts `mood`, on the line in `aim`. */
static void commit(void)
{
    car_lane[car] = aim;
    car_mood[car] = mood;
    start_mood();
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
        if (scratch < 2 * IN_LINE && random_byte() < 80)
            pull_out();
    } else if (scratch < target &&
               (scratch < speed || (scratch < CRAWL + MUCH_SLOWER && safe_speed < CRAWL))) {
        mood = AVOIDING;
        pull_out();
        commit();
    } else if (safe_speed < target && distance < ATTACK_DISTANCE) {
        scratch = car_pace[other];
        scratch = car_pace[car] - scratch + 5;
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
    if (distance >= OUT_OF_SIGHT)
        return 1;

    /* The speed from which it could still settle in behind, at a distance that grows with speed. */
    safe_speed = distance;
    if (safe_speed > 24)
        safe_speed = (uint8_t)(safe_speed >> 1) + 12;
    safe_speed += car_speed[other];
    scratch = (uint8_t)(speed >> 4) + (ALONGSIDE + 1);
    if (safe_speed < scratch)
        safe_speed = scratch;
    safe_speed -= scratch;

    scratch = speed + FORESIGHT;
    if (scratch < safe_speed)
        return 0;

    compare_lines();
    if (distance < ALONGSIDE && apart >= CAR_WIDTH) {
        if (mood < AVOIDING) /* beaten to it: drops in behind */
            target -= (uint8_t)(target >> 5) + 1;
    } else if (apart < IN_LINE) {
        if (safe_speed < traffic_limit)
            traffic_limit = safe_speed;
        try_to_pass();
        return 1;
    } else if (speed <= safe_speed) {
        return 0;
    }
    give_room();
    return 0;
}

static void watch_traffic(void)
{
    traffic_limit = 255;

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
    scratch = (uint8_t)((uint8_t)(pace ^ 0xFF) >> 2) + 5;
    next = random_byte();
    if (next < scratch) {
        mood = RUNNING_WIDE;
        commit();
    } else if (next >= 160 && car_gap[car_behind[car]] != 255) {
        aim ^= 0xFF;
        mood = DEFENDING;
        commit();
    }
}

/* Steers an eighth of the way to the aim each tick. A swerve builds up over a few thoughts, and a
 * slow car cannot swerve hard. */
static void steer_to_aim(void)
{
    static uint8_t side;
    static uint8_t most;

    scratch = car_line[car];
    if (aim >= scratch) {
        side = STEER_GUARDED;
        scratch = aim - scratch;
    } else {
        side = STEER_GUARDED | STEER_RIGHT;
        scratch -= aim;
    }
    scratch >>= 3;

    most = 0;
    if (scratch) {
        most = car_steering[car] ^ side; /* the amount, if the car was going this way already */
        if (most >= STEER_GUARDED)
            most = 0;
        most += EASE_IN;
        if (most < scratch)
            scratch = most;
        most = (uint8_t)(speed >> 3) + 1;
        if (most < scratch)
            scratch = most;
        if (scratch > MOST_SWERVE)
            scratch = MOST_SWERVE;
        if (side & STEER_RIGHT)
            --scratch; /* the steering routine takes one more to the right */
        most = scratch | side;
    }
    car_steering[car] = most;
}

static void choose_acceleration(void)
{
    scratch = 0;
    if (speed < top_speed) {
        scratch = top_speed - speed;
        scratch <<= 1;
        if (scratch > MOST_ACCELERATION)
            scratch = MOST_ACCELERATION;
        scratch = at_pace(scratch);
    }
    car_acceleration[car] = scratch;
}

static void think(void)
{
    find_in_ring();
    speed = car_speed[car];
    scratch = random_byte() & 3;
    pace = car_pace[car] - scratch;
    target = circuit.speed[car_section[car]];

    mood = car_mood[car];
    if (mood) {
        scratch = car_mood_left[car] - 1;
        car_mood_left[car] = scratch;
        if (!scratch)
            car_mood[car] = CALM;
    } else if (car_section_left[car] < 3) {
        approach_corner();
    }

    if (mood) {
        aim = car_lane[car];
        pace -= mood_cost[mood];
    } else if (from_player == 255) {
        aim = circuit.line[car_section[car]];
    } else {
        /* As far ahead as the car goes while the steering takes effect. */
        scratch = speed >> 5;
        scratch += from_player;
        scratch += player_slot;
        scratch -= SEEN_BEHIND - 1;
        aim = ring_line[(uint8_t)(scratch & RING_MASK)];
    }

    target = at_pace(target) + 1;
    top_speed = at_pace(TOP_SPEED) + 1;
    if (mood == ATTACKING) {
        target += target >> 4;
        top_speed += TOW_SPEED;
    }

    watch_traffic();
    if (traffic_limit < target)
        target = traffic_limit;
    car_target[car] = target;
    choose_acceleration();

    /* An unseen car is not steered, so it changes line at a stroke, when no car is beside it. */
    if (from_player != 255) {
        steer_to_aim();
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

void take_tactics(void)
{
    do {
        car = thinker;
        if (car == player)
            find_tow();
        else
            think();
    } while (++thinker & (THINKERS_A_TICK - 1));
    if (thinker == CARS)
        thinker = 0;
}
