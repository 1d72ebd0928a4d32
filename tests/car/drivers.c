#include "drivers.h"

#include <math.h>
#include <stdlib.h>

#include "race/traffic/proximity.h"
#include "rig.h"

#define REACTION_TICKS   5 /* 200 ms */
#define RAMMING_SEGMENTS 4

static int bend_at(int segments_ahead)
{
    int slot = player_slot + segments_ahead;
    return (int8_t)(ring_heading[(slot + 1) & RING_MASK] - ring_heading[slot & RING_MASK]);
}

/* The angle in degrees from the car's nose to the middle of the road, so many segments ahead. */
static double bearing_of_road(int segments)
{
    double x = 0, y = (player_line - 128) * LINE_METRES;
    double first = ring_heading[player_slot] + bend_at(0) * player_progress / 256.0;
    double turned = ring_heading[player_slot] - first;

    for (int i = 0; i < segments; i++) {
        double metres = SEGMENT_METRES - (i ? 0 : player_progress * PROGRESS_METRES);
        double angle = (turned + bend_at(i) / 2.0) * M_PI / 128;
        x += metres * cos(angle);
        y += metres * sin(angle);
        turned += bend_at(i);
    }
    return remainder(atan2(y, x) * 180 / M_PI - (player_heading / 256.0 - first) * 360 / 256, 360);
}

/* A speed in m/s for the bends in sight, by one who trusts the tyres to 1.7 g in a bend and 1.2 g
 * on the brakes, and to three quarters of that in the wet. */
static double comfortable_speed(void)
{
    double speed = 100, grip = outing.weather == WEATHER_WET ? 0.75 : 1;
    for (int i = 0; i < 30; i++) {
        double bend = abs(bend_at(i) + bend_at(i + 1) + bend_at(i + 2)) / 3.0 + 0.01;
        double radius = SEGMENT_METRES / (bend * M_PI / 128);
        speed = fmin(speed, sqrt(grip * 9.81 * (1.7 * radius + 2 * 1.2 * SEGMENT_METRES * i)));
    }
    return speed;
}

/* Knows nothing of the racing line or its speeds: points at the middle of the road ahead, and
 * presses each key 200 ms after seeing the need. Looks `foresight` ticks ahead at how the car is
 * turning. */
static uint8_t press_keys(long tick, int foresight)
{
    static uint8_t decided[REACTION_TICKS];
    double speed = player_speed * PROGRESS_METRES / TICK_SECONDS;
    double bearing = bearing_of_road(3 + player_speed / 16);
    static double last_bearing;
    double change = tick ? bearing - last_bearing : 0;
    last_bearing = bearing;
    bearing += foresight * change;
    double wanted = comfortable_speed();
    uint8_t keys = tick < REACTION_TICKS ? 0 : decided[tick % REACTION_TICKS];

    decided[tick % REACTION_TICKS] = (bearing > 4    ? INPUT_RIGHT
                                      : bearing < -4 ? INPUT_LEFT
                                                     : 0) |
                                     (speed < wanted       ? INPUT_THROTTLE
                                      : speed > wanted + 2 ? INPUT_BRAKE
                                                           : 0);
    return keys;
}

uint8_t newcomer(long tick)
{
    return press_keys(tick, 0);
}

uint8_t practised_driver(long tick)
{
    return press_keys(tick, 2 * REACTION_TICKS);
}

uint8_t never_brakes(long tick)
{
    return (practised_driver(tick) & (INPUT_LEFT | INPUT_RIGHT)) | INPUT_THROTTLE;
}

uint8_t only_lifts(long tick)
{
    return practised_driver(tick) & ~INPUT_BRAKE;
}

uint8_t rammer(long tick)
{
    uint8_t keys = practised_driver(tick);
    int other = car_ahead[player];
    int segment = car_segment_high[other] << 8 | car_segment_low[other];
    int segments = (segment - player_segment + lap_segments) % lap_segments;
    if (segments > RAMMING_SEGMENTS || abs(car_line[other] - player_line) >= CAR_WIDTH)
        return keys;
    return (keys & ~INPUT_BRAKE) | INPUT_THROTTLE;
}
