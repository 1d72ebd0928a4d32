/* asm/core/field.s, asm/traffic/proximity.s and asm/traffic/tactics.s, for the host. */
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

#include "core_model.h"
#include "race/car/track.h"
#include "race/traffic/motion.h"
#include "race/traffic/proximity.h"
#include "race/traffic/tactics.h"

static void enter_segment(int driver)
{
    if (!++car_segment_low[driver])
        ++car_segment_high[driver];
    if (--car_section_left[driver])
        return;
    if (++car_section[driver] == circuit.sections) {
        car_section[driver] = car_segment_low[driver] = car_segment_high[driver] = 0;
        car_status[driver] |= STATUS_AT_LINE;
        ++cars_at_line;
    }
    car_section_left[driver] = circuit.length[car_section[driver]];
}

void move_field(void)
{
    for (int driver = CARS - 1; driver >= 0; --driver) {
        if (driver == player)
            continue;
        int progress = car_progress[driver] + car_speed[driver];
        car_progress[driver] = (uint8_t)progress;
        if (progress > 255)
            enter_segment(driver);
        car_line[driver] = steer_model(car_status[driver], car_steering[driver], car_line[driver]);
    }
}

static int place_of(int driver)
{
    return car_segment_high[driver] << 16 | car_segment_low[driver] << 8 | car_progress[driver];
}

static int road_between(int from, int to)
{
    int steps = place_of(to) - place_of(from);
    return steps < 0 ? steps + lap_segments * 256 : steps;
}

static uint8_t saturated(int value)
{
    return value > 255 ? 255 : (uint8_t)value;
}

static uint8_t close_cars[CARS];
static int close_count;
static int least_reach;

static bool within_reach(int driver, int gap)
{
    return gap <= 255 && 2 * (gap - least_reach) < car_speed[driver];
}

uint8_t measure_gaps(void)
{
    least_reach = CLEAR_GAP + SPEED_GAIN + (reversing + 1) / 2;
    close_count = 0;
    for (int driver = CARS - 1; driver >= 0; --driver) {
        int steps = road_between(driver, car_ahead[driver]);
        if (steps / 256 == lap_segments - 1)
            return (uint8_t)driver;
        car_gap[driver] = saturated(steps / 2);
        if (steps / 2 <= 255 && steps / 2 < least_reach + car_speed[driver])
            close_cars[close_count++] = (uint8_t)driver;
    }
    return NO_CAR;
}

uint8_t measure_close_gaps(void)
{
    for (int index = 0; index < close_count; ++index) {
        int driver = close_cars[index];
        int gap = road_between(driver, car_ahead[driver]) / 2;
        if (gap > 255)
            return measure_gaps();
        car_gap[driver] = (uint8_t)gap;
    }
    return NO_CAR;
}

void compare_lines(void)
{
    other_is_left = car_line[other] >= car_line[car];
    apart = (uint8_t)abs(car_line[other] - car_line[car]);
    if (apart < 128 && (car == player || other == player))
        apart += overhang;
}

static bool pair_is_close(void)
{
    closing = car_speed[car] > car_speed[other] ? car_speed[car] - car_speed[other] : 0;
    if (other == player)
        closing += reversing;
    if (pair_gap >= CLEAR_GAP + closing / 2)
        return false;
    compare_lines();
    return apart < ELBOW_ROOM;
}

static int close_index;

/* `gap` is from `car` to the car ahead of `other`. */
static uint8_t search_from(int gap)
{
    for (;;) {
        for (; within_reach(car, gap); gap += car_gap[other]) {
            other = car_ahead[other];
            pair_gap = (uint8_t)gap;
            if (pair_is_close())
                return 1;
        }
        if (!close_index)
            return 0;
        other = car = close_cars[--close_index];
        gap = car_gap[car];
    }
}

uint8_t first_close_pair(void)
{
    close_index = close_count;
    return search_from(INT_MAX);
}

uint8_t next_close_pair(void)
{
    return search_from(pair_gap + car_gap[other]);
}

uint8_t find_in_ring(void)
{
    int segments =
        (place_of(car) / 256 - player_segment + SEEN_BEHIND + lap_segments) % lap_segments;
    car_status[car] |= STATUS_UNSEEN;
    if (segments > SEEN_BEHIND + SEEN_AHEAD)
        return OUT_OF_RING;
    car_status[car] &= ~STATUS_UNSEEN;
    return (uint8_t)segments;
}

uint8_t distance_to_other(void)
{
    int eighths = road_between(car, other) / 32;
    if (eighths >= OUT_OF_SIGHT)
        return safe_speed = 255;
    safe_speed = (uint8_t)(car_speed[other] + (eighths < 24 ? eighths : 12 + eighths / 2));
    return (uint8_t)eighths;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

void steer_for(uint8_t line)
{
    int side = STEER_GUARDED | (line < car_line[car] ? STEER_RIGHT : 0);
    int last =
        (car_steering[car] & (STEER_GUARDED | STEER_RIGHT)) == side ? car_steering[car] ^ side : 0;
    int amount = least(least(abs(line - car_line[car]) >> (3 + distant), last + EASE_IN),
                       least(car_speed[car] / 8 + 1, MOST_SWERVE));
    car_steering[car] = amount ? (uint8_t)(side | (amount - (side & STEER_RIGHT ? 1 : 0))) : 0;
}

uint8_t random_byte(void)
{
    random_state ^= (uint16_t)(random_state << 7);
    random_state ^= random_state >> 9;
    random_state ^= (uint16_t)(random_state << 8);
    return (uint8_t)(random_state >> 8);
}
