/* Whatever a report says, the guest only ever moves by less than a segment in a tick, so it cannot
 * be put anywhere that is not on the circuit. */
#include "guest.h"

#include <stdlib.h>

#include "exchange.h"
#include "race/car/car.h"
#include "race/car/field.h"
#include "race/car/track.h"
#include "race/maths/interpolate.h"
#include "race/traffic/tactics.h"

#define MOST_CORRECTION 64 /* progress steps in a tick */
#define SLIGHT_YAW      2  /* is not worth drawing the car's side for */

uint8_t guest;
int16_t own_segments;
int16_t guest_segments;
int16_t guest_along;

static uint16_t segment;
static uint8_t progress;
static uint8_t last_slot;

static void publish_place(void)
{
    uint8_t high = HIGH_BYTE(segment);

    car_segment_high[guest] = high;
    car_segment_low[guest] = (uint8_t)segment;
    car_progress[guest] = progress;
}

BEGIN_ONCE
void guest_start(void)
{
    uint8_t last = outing.grid[CARS - 1];
    uint8_t high = car_segment_high[last];

    segment = BYTE_PAIR(car_segment_low[last], high);
    own.place = heard.place = progress = car_progress[last];
    guest = player;
    publish_place();
    guest ^= 1;
    publish_place();

    car_ahead[player] = car_behind[player] = guest;
    car_ahead[guest] = car_behind[guest] = player;
    car_status[guest] = STATUS_GUEST;
    own.line = car_line[player];
    heard.line = car_line[guest];
}
END_ONCE

void describe_own_car(void)
{
    uint8_t byte;
    uint16_t place;

    byte = (uint8_t)(player_slot - last_slot + RING_SIZE / 2) & RING_MASK;
    last_slot = player_slot;
    own_segments += byte;
    own_segments -= RING_SIZE / 2;
    place = BYTE_PAIR(player_progress, own_segments);
    own.speed = (int8_t)limit((int16_t)(place - own.place), INT8_MAX);
    own.place = place;

    byte = car_line[player];
    own.drift = byte - own.line;
    own.line = byte;

    byte = HIGH_BYTE(angle_to_road);
    if ((uint8_t)(byte + SLIGHT_YAW + 1) < 2 * (SLIGHT_YAW + 1))
        byte = 0;
    own.yaw = byte;
    own.off_road = player_state & PLAYER_OFF_ROAD;
    ++own.tick;
}

/* Where the guest will have got to by now, if it has kept on as it was. */
static void reckon(void)
{
    int16_t line;

    while ((uint8_t)(heard.tick - own.tick) & 0x80) {
        ++heard.tick;
        heard.place += heard.speed;
        line = heard.drift;
        line += heard.line;
        if (!HIGH_BYTE(line))
            heard.line = (uint8_t)line;
    }
}

/* It goes at its speed, and makes up half of what that leaves it out by. */
static void follow_reckoning(void)
{
    int16_t step;
    uint16_t line;

    step = (int16_t)(heard.place - BYTE_PAIR(progress, guest_segments));
    step = (int16_t)(step - heard.speed);
    step >>= 1;
    step = limit(step, MOST_CORRECTION);
    step += heard.speed;
    step += progress;
    progress = (uint8_t)step;
    if (step < 0) {
        --guest_segments;
        if (!segment)
            segment = lap_segments;
        --segment;
    } else if (HIGH_BYTE(step)) {
        ++guest_segments;
        if (++segment == lap_segments)
            segment = 0;
    }
    publish_place();

    line = car_line[guest];
    line += heard.line;
    line >>= 1;
    car_line[guest] = (uint8_t)line;
    car_yaw[guest] = heard.yaw;
}

static void find_guest(void)
{
    uint16_t ahead = segment - player_segment;
    uint8_t status = STATUS_GUEST | STATUS_UNSEEN;

    ahead += SEEN_BEHIND;
    if ((int16_t)ahead < 0)
        ahead += lap_segments;
    else if (ahead >= lap_segments)
        ahead -= lap_segments;
    guest_along = FAR_AWAY;
    if (ahead <= SEEN_BEHIND + SEEN_AHEAD) {
        status = STATUS_GUEST;
        guest_along = (int16_t)BYTE_PAIR(progress, (uint8_t)ahead - SEEN_BEHIND);
        guest_along -= player_progress;
    }
    car_status[guest] = status;

    /* For the sound of its engine. */
    ahead = abs(guest_along);
    status = 255;
    if (ahead < 512)
        status = (uint8_t)(ahead >> 1);
    car_gap[player] = car_gap[guest] = status;
    car_speed[guest] = (uint8_t)abs(heard.speed);
}

/* The picture has no place for a car beyond the verge, so one that is there shows as a ghost at the
 * edge of the road. So does one that has finished, until its machine goes back to the menus. */
void move_guest(void)
{
    reckon();
    follow_reckoning();
    find_guest();
    ghost_car = NO_CAR;
    if (heard.off_road || heard.heading.end)
        ghost_car = guest;
    if (heard.heading.end && link_silence == SILENT_TICKS)
        car_ahead[player] = car_behind[player] = player;
}
