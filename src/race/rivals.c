/* The rivals' tactics. Each driver thinks five times a second, and leaves a target speed, an
 * acceleration and a steering byte for move_field to follow until the next time.
 *
 * Distances here are in eighths of a segment (0.75 m). */
#include "player.h"
#include "track.h"
#include "traffic.h"

#define THINKERS_A_TICK 4

/* Segments from the player within which a car is drawn. The ring reaches five further each way,
 * which is as far as a car can get between two thoughts. */
#define SEEN_BEHIND 17
#define SEEN_AHEAD  35
#define LOOK_AHEAD  3 /* segments: makes up for the time that steering takes */

#define TOP_SPEED         104
#define MOST_ACCELERATION 120 /* 0.7 g */
#define TOW_SPEED         10  /* added to the top speed in a slipstream */
#define TOW_DISTANCE      40

#define ALONGSIDE    7   /* nearer than this, two cars overlap along the road */
#define OUT_OF_SIGHT 200 /* nothing further ahead than this matters */
#define IN_LINE      48  /* line steps: nearer than this across the road, a car is in the way */
#define PASSING_ROOM 66
#define CLOSE_BEHIND 200 /* as car_gap: a car this near is owed room */

enum mood {
    CALM,
    DEFENDING,    /* holds the inside for the next corner */
    RUNNING_WIDE, /* has braked too late, and misses the apex */
    AVOIDING,     /* goes round a much slower car */
    ATTACKING     /* pulls out of the slipstream and tries harder in the corners */
};

/* How long each mood lasts, in thoughts. */
static const uint8_t mood_length[] = {0, 18, 12, 10, 32};

static uint8_t car_mood[CARS];
static uint8_t car_mood_left[CARS];
static uint8_t car_lane[CARS]; /* the line held while defending or running wide */

static uint8_t thinker;
static uint8_t top_speed;
static uint8_t traffic_limit;

BEGIN_ZERO_PAGE
static uint16_t from_player; /* segments, plus SEEN_BEHIND */
static uint8_t speed;
static uint8_t target;
static uint8_t aim;
static uint8_t mood;
static uint8_t distance;
static uint8_t byte; /* cc65 indexes an array well only when the value is already to hand */
END_ZERO_PAGE

void find_in_ring(void)
{
    ((uint8_t *)&from_player)[0] = car_segment_low[car];
    ((uint8_t *)&from_player)[1] = car_segment_high[car];
    from_player += SEEN_BEHIND;
    from_player -= player_segment;
    if ((int16_t)from_player < 0)
        from_player += lap_segments;
    else if (from_player >= lap_segments)
        from_player -= lap_segments;

    byte = car_status[car] | STATUS_UNSEEN;
    if (from_player <= SEEN_BEHIND + SEEN_AHEAD)
        byte ^= STATUS_UNSEEN;
    car_status[car] = byte;
}

static void take_mood(uint8_t new_mood)
{
    mood = new_mood;
    car_mood[car] = mood;
    byte = mood_length[mood];
    car_mood_left[car] = byte;
}

/* Moves the aim out of the way of `other`, on the side that the car is on already. */
static void give_room(void)
{
    byte = car_line[other];
    if (other_is_left) {
        if (byte < PASSING_ROOM)
            byte = PASSING_ROOM;
        byte -= PASSING_ROOM;
        if (aim > byte)
            aim = byte;
    } else {
        if (byte > 255 - PASSING_ROOM)
            byte = 255 - PASSING_ROOM;
        byte += PASSING_ROOM;
        if (aim < byte)
            aim = byte;
    }
}

/* Held up by `other`: goes round it at once if it is crawling, and otherwise attacks sooner the
 * more pace there is in hand. */
static void consider_passing(uint8_t spare)
{
    byte = car_speed[other];
    if (byte < 24 || (uint8_t)(byte + 14) < speed) {
        take_mood(AVOIDING);
    } else if (spare < 4) {
        byte = car_pace[car] - car_pace[other] + 4;
        if (byte & 0x80)
            byte = 0;
        if ((uint8_t)(random_byte() >> 1) <= byte)
            take_mood(ATTACKING);
    }
}

/* Reacts to `other`, somewhere ahead. Returns non-zero if the cars beyond it cannot matter. */
static uint8_t watch_other(void)
{
    static uint8_t safe;
    static uint8_t spare;

    distance = distance_to_other();
    if (distance >= OUT_OF_SIGHT)
        return 1;
    compare_lines();

    if (distance < ALONGSIDE && apart >= CAR_WIDTH) {
        give_room();
        if (mood < AVOIDING) /* beaten to the corner: drops in behind */
            target -= (uint8_t)(target >> 5) + 1;
        return 0;
    }

    /* The speed from which it could still settle in behind, at a distance that grows with speed. */
    safe = distance;
    if (safe > 24)
        safe = (uint8_t)(safe >> 1) + 12;
    safe += car_speed[other];
    byte = (uint8_t)(speed >> 4) + ALONGSIDE + 1;
    if (safe < byte)
        safe = byte;
    safe -= byte;

    spare = 0;
    if (safe > speed)
        spare = safe - speed;
    if (spare >= 24)
        return 0;

    if (apart >= IN_LINE) {
        if (mood >= AVOIDING || !spare)
            give_room();
        return 0;
    }

    if (safe < traffic_limit)
        traffic_limit = safe;
    if (mood < AVOIDING)
        consider_passing(spare);
    if (mood >= AVOIDING) {
        byte = car_line[other];
        if (byte < 30 + ELBOW_ROOM)
            other_is_left = 0;
        else if (byte > 225 - ELBOW_ROOM)
            other_is_left = 1;
        give_room();
    }
    return 1;
}

static void watch_traffic(void)
{
    traffic_limit = 255;

    other = car_ahead[car];
    if (!watch_other()) {
        other = car_ahead[other];
        if (!watch_other()) {
            other = car_ahead[other];
            watch_other();
        }
    }

    /* The player may be stopped, or coming the other way, beyond any number of cars. */
    if (from_player < SEEN_BEHIND && car_speed[player] < (uint8_t)(speed >> 1)) {
        other = player;
        watch_other();
    }

    other = car_behind[car];
    if (car_gap[other] < CLOSE_BEHIND) {
        compare_lines();
        if (apart >= CAR_WIDTH)
            give_room();
    }
}

/* On the way to a braking zone a driver may cover the inside from a car behind, or overdo it. */
static void approach_corner(void)
{
    static uint8_t next;

    next = car_section[car] + 1;
    if (next == circuit.sections)
        next = 0;
    if ((uint8_t)(circuit.speed[next] + 12) >= speed)
        return;

    aim = circuit.line[next]; /* the outside, where braking starts */
    other = car_behind[car];
    byte = random_byte();
    if (byte < 12) {
        car_lane[car] = aim;
        take_mood(RUNNING_WIDE);
    } else if (byte >= 128 && car_gap[other] != 255) {
        aim ^= 0xFF;
        car_lane[car] = aim;
        take_mood(DEFENDING);
    }
}

/* Steers an eighth of the way to the aim each tick, but never across the road much faster than the
 * car goes along it. An unseen car is not steered, so it changes line at a stroke when clear. */
static void steer_to_aim(void)
{
    static uint8_t side;

    byte = car_line[car];
    side = STEER_GUARDED;
    if (aim >= byte) {
        byte = aim - byte;
    } else {
        byte -= aim;
        side = STEER_GUARDED | STEER_RIGHT;
    }
    byte >>= 3;
    distance = (uint8_t)(speed >> 4) + 2;
    if (byte > distance)
        byte = distance;
    if (byte) {
        if (side & STEER_RIGHT)
            --byte; /* the steering routine takes one more to the right */
        byte |= side;
    }
    car_steering[car] = byte;

    other = car_behind[car];
    if (car_status[car] & STATUS_UNSEEN && car_gap[car] >= CAR_LENGTH / 2 + 8 &&
        car_gap[other] >= CAR_LENGTH / 2 + 8)
        car_line[car] = aim;
}

static void think(void)
{
    find_in_ring();
    speed = car_speed[car];

    mood = car_mood[car];
    if (mood) {
        byte = car_mood_left[car] - 1;
        car_mood_left[car] = byte;
        if (!byte)
            take_mood(CALM);
    } else if (car_section_left[car] < 3) {
        approach_corner();
    }

    byte = car_section[car];
    aim = circuit.line[byte];
    target = circuit.speed[byte];
    if (!(car_status[car] & STATUS_UNSEEN)) {
        byte = ((uint8_t)from_player + player_slot + (LOOK_AHEAD - SEEN_BEHIND)) & RING_MASK;
        aim = ring_line[byte];
    }

    pace = car_pace[car] - (random_byte() & 3);
    if (mood == DEFENDING || mood == RUNNING_WIDE) {
        aim = car_lane[car];
        pace -= mood == DEFENDING ? 4 : 56;
    }
    target = at_pace(target) + 1;
    top_speed = at_pace(TOP_SPEED) + 1;
    if (mood == ATTACKING) {
        target += target >> 4;
        top_speed += TOW_SPEED;
    }

    watch_traffic();
    if (target > traffic_limit)
        target = traffic_limit;
    car_target[car] = target;

    byte = 0;
    if (top_speed > speed) {
        byte = (uint8_t)(top_speed - speed) << 1;
        if (byte > MOST_ACCELERATION)
            byte = MOST_ACCELERATION;
        byte = at_pace(byte);
    }
    car_acceleration[car] = byte;
    steer_to_aim();
}

/* The player's turn goes to the slipstream. */
static void find_tow(void)
{
    other = car_ahead[car];
    distance = distance_to_other();
    compare_lines();
    player_tow = 0;
    if (distance < TOW_DISTANCE && apart < CAR_WIDTH)
        player_tow = (uint8_t)(TOW_DISTANCE + ALONGSIDE - distance) << 1;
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
