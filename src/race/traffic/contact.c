/* Keeps the cars out of each other. Each tick it looks at the pairs that the next move would bring
 * together, and changes their steering and speeds before it happens. Only the player, who steers
 * freely, can get into another car's side, and is then put back on the line of the tick before. */
#include "contact.h"

#include "motion.h"
#include "proximity.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/maths/arithmetic.h"

#define BOUNCE        2  /* speed steps at which two cars part after touching */
#define LATE_BRAKING  12 /* a rival can shed this much closing speed without touching */
#define SIDEWAYS_KICK 3  /* line steps a tick */
#define MOST_PASSES   CARS

/* A player who leans on a car that cannot move gains a step at each touch, down to this gap. */
#define LAST_GAP (OVERLAP_GAP + 3)

BEGIN_ZERO_PAGE
uint8_t apart;
uint8_t other_is_left;
uint8_t overhang;
uint8_t reversing;
uint8_t pair_gap;
uint8_t closing;
END_ZERO_PAGE

static uint8_t rear_speed;
static uint8_t front_speed;

/* What a pass over the pairs has done. */
#define SPEED_CUT 0x01
#define TOUCHED   0x02
static uint8_t changed;

static void measure_overhang(void)
{
    int16_t beyond = 0;

    if (player_line < 0)
        beyond = -player_line;
    else if (HIGH_BYTE(player_line))
        beyond = player_line - 256;
    overhang = (uint8_t)limit_to_byte(beyond, 127);
}

/* What counts is the player's last move, which is longer than its speed inside a bend. */
void measure_player(void)
{
    uint8_t moved;

    measure_overhang();
    reversing = 0;
    moved = player_progress;
    moved -= player_last_progress;
    if (moved & 0x80) {
        if (car_speed[player] >= 64) {
            moved = 127;
        } else {
            reversing = -moved;
            moved = 0;
        }
    }
    car_speed[player] = moved;
}

/* Stops a driver steering towards the side in other_is_left, and then turns that round for the
 * driver on that side. The guard goes too, since at the verge it steers the opposite way. */
static void hold_off(uint8_t driver)
{
    static const uint8_t towards[] = {STEER_RIGHT, 0};
    uint8_t steering = car_steering[driver];
    uint8_t side = towards[other_is_left];

    side ^= steering;
    if (side & STEER_RIGHT)
        steering &= (uint8_t)~STEER_GUARDED;
    else
        steering = 0;
    car_steering[driver] = steering;
    other_is_left ^= 1;
}

static void set_speeds(void)
{
    car_speed[car] = rear_speed;
    car_speed[other] = front_speed;
    if (car == player)
        player_bump(rear_speed);
    else
        player_bump(front_speed);
    reversing = 0; /* or the next pass would find the two still closing */
    changed = TOUCHED;
}

static void undo_sideways_move(void)
{
    player_take_back_line();
    measure_overhang();
    compare_lines();
}

static uint8_t after_scrape(uint8_t speed)
{
    if (speed >= BOUNCE)
        speed -= (uint8_t)(speed >> 4) + BOUNCE;
    return speed;
}

/* The player has steered into a rival's side. Both lose a little speed. */
static void scrape(void)
{
    if (other == player)
        other_is_left ^= 1;
    player_shove(other_is_left ? -SIDEWAYS_KICK : SIDEWAYS_KICK);

    rear_speed = after_scrape(rear_speed);
    front_speed = after_scrape(front_speed);
    set_speeds();
}

/* The harm is that of meeting the barrier at the difference in speed, and half as much again for
 * the one who runs into the other. */
static void share_blame(void)
{
    if (car == player)
        closing += (uint8_t)(closing >> 1);
    take_blow(closing);
}

static void keep_pair_apart(void)
{
    if (apart >= CAR_WIDTH) {
        hold_off(car);
        hold_off(other);
        return;
    }

    rear_speed = car_speed[car];
    front_speed = car_speed[other];
    if (pair_gap < OVERLAP_GAP && (car == player || other == player)) {
        undo_sideways_move();
        if (apart >= CAR_WIDTH) {
            scrape();
            return;
        }
    }

    /* Nose to tail. The one behind comes off worse, so ramming never pays. */
    if (car == player && pair_gap < LAST_GAP)
        ++player_blocked;
    if (!closing && (rear_speed < front_speed || !front_speed))
        return;
    rear_speed = 0;
    if (front_speed > BOUNCE)
        rear_speed = front_speed - BOUNCE;
    if (car == player || (other == player && (reversing || closing >= LATE_BRAKING))) {
        front_speed += (uint8_t)(closing >> 2) + BOUNCE;
        if (front_speed & 0x80)
            front_speed = 127;
        set_speeds();
        share_blame();
    } else if (car_speed[car] != rear_speed) {
        car_speed[car] = rear_speed;
        changed |= SPEED_CUT;
    }
}

/* A change of speed may matter to a pair already seen, as when a queue stops suddenly, so it calls
 * for another pass. A car that is pushed forwards may also come within reach of the next. */
void keep_cars_apart(void)
{
    uint8_t passes;

    passes = MOST_PASSES;
    for (;;) {
        changed = 0;
        if (first_close_pair()) {
            do
                keep_pair_apart();
            while (next_close_pair());
        }
        if (!changed || !--passes)
            return;
        if (changed & TOUCHED)
            measure_gaps();
    }
}
