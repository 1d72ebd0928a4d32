/* The camera takes the player's place and heading, as player.h has them. */
#include "camera.h"

#include "race/car/car.h"
#include "race/car/field.h"
#include "race/car/track.h"
#include "race/machine/picture.h"
#include "race/maths/interpolate.h"
#include "race/maths/trig.h"
#include "remote.h"
#include "road.h"
#include "stand_in.h"
#include "subjects.h"
#include "trackside.h"

#define CHASE_DISTANCE 440 /* progress steps behind the car: 10 m */
#define CHASE_RAISE    90
#define CHASE_PITCH    (-32) /* the horizon is high, to leave room for the car */

static uint8_t follows_on;
static uint8_t borrows_ring; /* the player's will do, which is quicker */
static int16_t chase_line;

void camera_cut(void)
{
    follows_on = 0;
    forget_horizon();
}

static void ride_in_rival(void)
{
    centre_ring(subject_segment);
    player_line = subject_line;
    player_progress = subject_progress;
    player_heading = road_heading_at(player_progress);
    player_heading += BYTE_PAIR(0, car_yaw[followed]);
    player = followed;
}

/* It looks along the chord to the car, which runs the way that the road does half way there. */
static void chase(void)
{
    int16_t progress = subject_progress - CHASE_DISTANCE;
    int16_t segments = SIGNED_HIGH_BYTE(progress); /* cc65 would add it as unsigned */

    if (borrows_ring) {
        player_segment = within_lap(player_segment + segments);
        player_slot = (uint8_t)(player_slot + segments) & RING_MASK;
    } else {
        centre_ring(subject_segment + segments);
    }
    player_progress = (uint8_t)progress;
    player_heading = road_heading_at(player_progress + CHASE_DISTANCE / 2);

    /* It lags a little across the road, so that the car is seen to move. */
    if (!follows_on)
        chase_line = subject_line;
    chase_line += (subject_line - chase_line + 2) >> 2;
    player_line = chase_line;
    player_pitch = CHASE_PITCH;
    eye_raised = CHASE_RAISE;
}

void camera_project(void)
{
    eye_raised = 0;
    stray_car = NO_CAR;
    if (view == VIEW_COCKPIT && followed == outing.player) {
        picture_project();
        return;
    }

    pose_cars(follows_on);
    player_pitch = player_steering = 0;
    borrows_ring = view == VIEW_CHASE && followed == outing.player;
    if (!borrows_ring)
        swap_rings();
    if (view == VIEW_COCKPIT)
        ride_in_rival();
    else if (view == VIEW_CHASE)
        chase();
    else
        watch_from_trackside(follows_on);
    show_cars();
    picture_project();
    if (!borrows_ring)
        swap_rings();
    follows_on = 1;
}
