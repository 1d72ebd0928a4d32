#include "setup.h"

/* The engine's best force times speed, and a speed step in 1/256 mph. */
#define POWER    5100
#define STEP_MPH 336

uint8_t setup_top_speed(void)
{
    static const uint8_t at_limiter[MAX_GEARING + 1] = {83, 91, 100, 111, 125};
    uint8_t speed = at_limiter[outing.gearing];
    uint8_t drag = WING_DRAG(outing.front_wing, outing.rear_wing);

    while (((uint16_t)speed * speed / 64 * drag / 256 + ROLLING_RESISTANCE) * speed > POWER)
        --speed;
    return (uint16_t)speed * STEP_MPH / 256;
}

/* The axle with less grip lets go first. */
uint8_t setup_grip(void)
{
    uint16_t front = WING_DOWNFORCE(outing.front_wing) * PRESSURE_AT_LIMIT / 128u + FRONT_GRIP;
    uint16_t rear = WING_DOWNFORCE(outing.rear_wing) * PRESSURE_AT_LIMIT / 128u + REAR_GRIP;

    if (rear < front)
        front = rear;
    if (outing.weather == WEATHER_WET)
        front -= WET_GRIP_LOSS;
    return front * 20 / ONE_G;
}
