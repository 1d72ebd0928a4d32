#include "subjects.h"

#include "race/car/car.h"
#include "race/car/field.h"
#include "race/car/track.h"
#include "race/maths/interpolate.h"
#include "race/maths/trig.h"
#include "race/traffic/tactics.h"
#include "remote.h"
#include "stand_in.h"

#define GLIDE 4 /* line steps a picture */

/* When the cosine of its angle to the road is less than this, the picture starts a few segments
 * behind the camera. */
#define LOOKING_ACROSS  96
#define SEGMENTS_BEHIND 3

uint16_t subject_segment;
uint8_t subject_progress;
int16_t subject_line;

static uint8_t shown_line[CARS];
static int16_t past_verge; /* the player's line steps to the left of its car_line */
static uint8_t players_road_heading;

/* Far from the player, a rival changes line at a stroke. It is shown gliding there. */
static void glide(void)
{
    uint8_t line = car_line[car], shown = shown_line[car];

    if (line < shown) {
        shown -= GLIDE;
        if ((uint8_t)(shown_line[car] - line) > GLIDE)
            line = shown;
    } else if ((uint8_t)(line - shown) > GLIDE) {
        line = shown + GLIDE;
    }
    car_line[car] = line;
}

void pose_cars(uint8_t follows_on)
{
    uint8_t byte;

    for (car = 0; car < CARS; ++car) {
        if (follows_on && car_status[car] & STATUS_UNSEEN)
            glide();
        byte = car_line[car];
        shown_line[car] = byte;
    }

    stray_car = outing.player;
    past_verge = player_line - car_line[stray_car];
    players_road_heading = HIGH_BYTE(player_heading - angle_to_road);
    byte = HIGH_BYTE(angle_to_road + 128);
    car_yaw[stray_car] = byte;

    byte = car_segment_high[followed];
    subject_segment = BYTE_PAIR(car_segment_low[followed], byte);
    subject_progress = car_progress[followed];
    subject_line = car_line[followed];
    if (followed == stray_car)
        subject_line = player_line;
}

/* The picture starts from the car after `player`, and so that must be the one before the first in
 * view. */
static void start_from_nearest(uint8_t cosine_to_road)
{
    uint8_t backwards = cosine_to_road & 0x80, nearest = 0x80;

    for (car = 0; car < CARS; ++car) {
        uint8_t ahead = find_in_ring();

        if (ahead == 255 || view == VIEW_COCKPIT)
            continue;
        ahead -= SEEN_BEHIND;
        if (backwards)
            ahead = -ahead;
        if (backwards || cosine_to_road < LOOKING_ACROSS)
            ahead += SEGMENTS_BEHIND;
        if (ahead < nearest) {
            nearest = ahead;
            other = car;
        }
    }
    if (nearest == 0x80)
        return;
    player = other;
    do {
        player = backwards ? car_ahead[player] : car_behind[player];
    } while (car_segment_low[player] == car_segment_low[other] && player != other);
}

void show_cars(void)
{
    uint8_t yaw = HIGH_BYTE(player_heading + 128);
    uint8_t heading = players_road_heading - yaw - QUARTER_TURN;

    stray_x = stray_z = 0;
    if (past_verge) {
        stray_x = mul_128ths(past_verge, sine[heading]);
        stray_z = mul_128ths(past_verge, cosine[heading]);
    }
    heading = ring_heading[player_slot] - yaw;
    start_from_nearest(cosine[heading]);
}
