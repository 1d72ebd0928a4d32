#include "trackside.h"

#include "race/car/car.h"
#include "race/car/field.h"
#include "race/car/track.h"
#include "race/maths/interpolate.h"
#include "race/maths/trig.h"
#include "remote.h"
#include "road.h"
#include "stand_in.h"
#include "subjects.h"

/* A camera takes the car from this many segments away, and one more for each 16 of its speed. It
 * keeps it until it is so many past: any further, and the picture might leave it out of a crowd. */
#define LEAST_REACH   5
#define SEGMENTS_PAST 6

#define ROAD_MIDDLE 128
#define SET_BACK    235 /* line steps from there: 11 m */
#define RAISE       70
#define PITCH       (-20)

static uint16_t stand; /* the segment at whose start the camera is */
static uint8_t reach;

/* From the camera to the car, in the picture's units, along headings 64 and 0. */
static int16_t east, north;
static uint8_t heading;

/* Returns how many segments past the camera the car is, plus `reach`. */
static uint16_t segments_into_reach(void)
{
    return within_lap(subject_segment - stand + reach);
}

static void go(int16_t length)
{
    east += mul_128ths(length, sine[heading]);
    north += mul_128ths(length, cosine[heading]);
}

static void face_along(uint8_t slot)
{
    uint8_t first = ring_heading[slot & RING_MASK];

    ++slot;
    heading = ring_heading[slot & RING_MASK] - first;
    heading = (uint8_t)((int8_t)heading >> 1) + first;
}

static void measure_to_car(int8_t segments_past)
{
    uint8_t slot = player_slot;

    east = north = 0;
    heading = ring_heading[slot] + QUARTER_TURN;
    go(player_line - ROAD_MIDDLE);
    while (segments_past) {
        if (segments_past < 0) {
            ++segments_past;
            face_along(--slot);
            heading += FULL_TURN / 2;
        } else {
            --segments_past;
            face_along(slot++);
        }
        east += sine[heading];
        north += cosine[heading];
    }
    face_along(slot);
    go(subject_progress >> 1);
    slot -= player_slot;
    heading = HIGH_BYTE(road_heading_at(BYTE_PAIR(subject_progress, slot)));
    heading -= QUARTER_TURN;
    go(subject_line - ROAD_MIDDLE);
}

/* Finds each bit of the heading in turn, by which side of it the car is on. */
static void turn_to_car(void)
{
    uint8_t bit;

    heading = 0;
    for (bit = FULL_TURN / 2; bit; bit >>= 1) {
        int16_t rightwards;

        heading ^= bit;
        rightwards = mul_128ths(east, cosine[heading]);
        rightwards -= mul_128ths(north, sine[heading]);
        if (rightwards < 0)
            heading ^= bit;
    }
    player_heading = BYTE_PAIR(0, heading);
}

void watch_from_trackside(uint8_t follows_on)
{
    if (!follows_on || segments_into_reach() > (uint8_t)(reach + SEGMENTS_PAST)) {
        reach = (car_speed[followed] >> 4) + LEAST_REACH;
        stand = within_lap(subject_segment + reach - 1);
        forget_horizon();
    }
    centre_ring(stand);
    player_progress = 0;
    player_line =
        ring_flags[player_slot] & SECTION_ON_LEFT ? ROAD_MIDDLE + SET_BACK : ROAD_MIDDLE - SET_BACK;
    player_pitch = PITCH;
    eye_raised = RAISE;
    measure_to_car((uint8_t)segments_into_reach() - reach);
    turn_to_car();
}
