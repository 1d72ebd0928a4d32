/* It has a speed for each segment, from the circuit's, and the whole lap is then run faster or
 * slower to suit. Its times are in 1/128 of an unhurried tick. */
#include "pace_car.h"

#include "race/car/track.h"
#include "race/maths/arithmetic.h"

/* Half speed steps. */
#define TOP_SPEED    224
#define BRAKING      8 /* in a segment */
#define LEAST_SPEED  16
#define ACCELERATION 5 /* in a segment it gains what it lacks of TOP_SPEED, shifted by this */

static uint8_t section;
static uint8_t section_left;
static uint8_t speed;
static uint8_t speed_at_line;
static uint32_t unhurried_lap;

static uint16_t segment_time;
static uint16_t spent; /* of that */
static uint8_t spent_fraction;
static uint32_t each_tick; /* in 1/256 */

static void go_to_line(void)
{
    section = 255;
    section_left = 1;
    speed = speed_at_line;
}

static void choose_speed(void)
{
    static uint8_t wanted;

    if (!--section_left) {
        if (++section == circuit.sections)
            section = 0;
        section_left = circuit.length[section];
    }
    wanted = circuit.speed[section] << 1;
    if (wanted < LEAST_SPEED)
        wanted = LEAST_SPEED;
    if (speed > wanted)
        speed = speed - wanted > BRAKING ? speed - BRAKING : wanted;
    else if (speed < wanted && speed < TOP_SPEED)
        speed += ((uint8_t)(TOP_SPEED - speed) >> ACCELERATION) + 1;
}

static void enter_segment(void)
{
    static uint8_t timed_speed;

    choose_speed();
    if (speed != timed_speed) {
        timed_speed = speed;
        segment_time = 0xFFFFu / speed;
    }
}

BEGIN_ONCE
void pace_car_start(void)
{
    static uint16_t segments;

    speed_at_line = LEAST_SPEED;
    go_to_line();
    for (segments = lap_segments; segments; --segments)
        choose_speed();
    speed_at_line = speed;
    for (segments = lap_segments; segments; --segments) {
        enter_segment();
        unhurried_lap += segment_time;
    }
}
END_ONCE

void pace_car_from_line(uint16_t lap_time)
{
    each_tick = (unhurried_lap << 9) / lap_time;
    spent = spent_fraction = 0;
    go_to_line();
    enter_segment();
}

/* Its line is right only within the ring, where it can be seen. */
void pace_car_tick(void)
{
    static int16_t progress;
    static uint8_t slot;
    static uint8_t line;
    static uint8_t change;

    spent_fraction += (uint8_t)each_tick;
    if (spent_fraction < (uint8_t)each_tick)
        ++spent;
    spent += (uint16_t)(each_tick >> 8);
    while (spent >= segment_time) {
        spent -= segment_time;
        ++ghost_place.segment;
        enter_segment();
    }
    progress = mul_256ths(spent, speed);
    ghost_place.progress = (uint8_t)limit(progress, 255);

    slot = (uint8_t)(ghost_place.segment - player_segment + player_slot) & RING_MASK;
    line = ring_line[slot];
    slot = (slot + 1) & RING_MASK;
    change = ring_line[slot] - line;
    ghost_place.line = line + HIGH_BYTE(mul_bytes(change, ghost_place.progress));
}
