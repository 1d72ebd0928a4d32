/* asm/field.s, for the host. */
#include "core_model.h"
#include "race/track.h"
#include "race/traffic.h"

#define BRAKING (256 + 36)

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

static void approach_target(int driver)
{
    int speed = car_speed[driver] * 256 + car_speed_fraction[driver];
    if (car_speed[driver] < car_target[driver])
        speed += car_acceleration[driver];
    else if (car_speed[driver] > car_target[driver])
        speed -= BRAKING;
    car_speed_fraction[driver] = (uint8_t)speed;
    car_speed[driver] = speed < 0 ? 0 : (uint8_t)(speed / 256);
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
        approach_target(driver);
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

uint8_t measure_gaps(void)
{
    for (int driver = CARS - 1; driver >= 0; --driver) {
        int steps = road_between(driver, car_ahead[driver]);
        if (steps / 256 == lap_segments - 1)
            return (uint8_t)driver;
        car_gap[driver] = saturated(steps / 2);
    }
    return NO_CAR;
}

uint8_t distance_to_other(void)
{
    return saturated(road_between(car, other) / 32);
}

uint8_t at_pace(uint8_t value)
{
    return (uint8_t)(value * pace / 256);
}

uint8_t random_byte(void)
{
    random_state ^= (uint16_t)(random_state << 7);
    random_state ^= random_state >> 9;
    random_state ^= (uint16_t)(random_state << 8);
    return (uint8_t)(random_state >> 8);
}
