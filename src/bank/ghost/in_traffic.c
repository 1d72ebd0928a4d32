#include "in_traffic.h"

#include "race/car/field.h"
#include "race/car/track.h"
#include "race/ghost/haunt.h"
#include "race/maths/interpolate.h"
#include "race/rules/board.h"
#include "race/rules/laps.h"

static uint8_t lap_haunted;

/* The rival's own. */
static struct {
    uint8_t segment_low;
    uint8_t segment_high;
    uint8_t progress;
    uint8_t line;
    uint8_t status;
    uint8_t steering;
    int8_t yaw;
    uint8_t ahead;
} lent;

static uint8_t chaser; /* the car next behind the ghost */

static uint8_t is_lap_to_beat(void)
{
    return players_lap == LAP_COUNTS && outing.to_beat.driven &&
           last_lap == BYTE_PAIR(outing.to_beat.low[SECTORS - 1], outing.to_beat.high[SECTORS - 1]);
}

/* The first crossing ends no lap, and the last begins none. */
void haunt_follow_laps(void)
{
    if (players_lap || race_lap != lap_haunted)
        haunt_new_lap(is_lap_to_beat());
    else
        haunt_tick();
    lap_haunted = race_lap;
}

/* In progress steps from the start of the player's segment, or UINT16_MAX if that is far. */
static uint16_t distance_to(uint8_t driver)
{
    static uint16_t segments;

    segments = BYTE_PAIR(car_segment_low[driver], car_segment_high[driver]) - player_segment;
    if (segments >= lap_segments)
        segments += lap_segments;
    return segments > RING_MASK ? UINT16_MAX : BYTE_PAIR(car_progress[driver], (uint8_t)segments);
}

static void choose_car(void)
{
    static uint8_t places;

    ghost_car = player;
    for (places = CARS / 2; places; --places)
        ghost_car = car_ahead[ghost_car];
}

/* The picture follows car_ahead from the player, and must meet the cars in order. */
static void link_in_ghost(void)
{
    static uint16_t distance;

    car_ahead[car_behind[ghost_car]] = lent.ahead;
    if (flag_is_out || car_status[ghost_car] & STATUS_UNSEEN)
        return;
    distance = distance_to(ghost_car);
    while (car_ahead[chaser] != player && distance_to(car_ahead[chaser]) < distance)
        chaser = car_ahead[chaser];
    car_ahead[ghost_car] = car_ahead[chaser];
    car_ahead[chaser] = ghost_car;
}

void borrow_car(void)
{
    choose_car();
    lent.segment_low = car_segment_low[ghost_car];
    lent.segment_high = car_segment_high[ghost_car];
    lent.progress = car_progress[ghost_car];
    lent.line = car_line[ghost_car];
    lent.status = car_status[ghost_car];
    lent.steering = car_steering[ghost_car];
    lent.yaw = car_yaw[ghost_car];
    lent.ahead = car_ahead[ghost_car];

    car_steering[ghost_car] = 0;
    car_yaw[ghost_car] = 0;
    haunt_show();
    chaser = player;
    link_in_ghost();
}

void give_car_back(void)
{
    if (car_ahead[chaser] == ghost_car)
        car_ahead[chaser] = car_ahead[ghost_car];
    car_ahead[car_behind[ghost_car]] = ghost_car;
    car_ahead[ghost_car] = lent.ahead;
    car_segment_low[ghost_car] = lent.segment_low;
    car_segment_high[ghost_car] = lent.segment_high;
    car_progress[ghost_car] = lent.progress;
    car_line[ghost_car] = lent.line;
    car_status[ghost_car] = lent.status;
    car_steering[ghost_car] = lent.steering;
    car_yaw[ghost_car] = lent.yaw;
}
