#include "touch.h"

#include <stdlib.h>

#include "exchange.h"
#include "guest.h"
#include "race/car/field.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/maths/arithmetic.h"
#include "race/traffic/thought.h"

#define BOUNCE        2 /* speed steps at which two cars part after touching */
#define SIDEWAYS_KICK 3 /* line steps a tick */

/* After a blow from behind, the guest seems to keep coming until its report of it arrives. */
#define NUMB_TICKS 6

static uint8_t is_beside; /* the two overlapped along the road before they did across it */
static uint8_t numb_ticks;
static int16_t leftwards; /* from the player's car to the guest's */
static int16_t closing;

static void find_tow(void)
{
    uint8_t eighths;

    if ((uint16_t)guest_along >= TOW_DISTANCE * 32)
        return;
    eighths = (uint8_t)((uint16_t)guest_along >> 5);
    player_tow = TOW_DISTANCE + ALONGSIDE - eighths;
    player_tow <<= 1;
}

/* Two on the very same line part by their numbers. */
static void scrape(void)
{
    uint8_t speed = car_speed[player];
    int8_t kick = SIDEWAYS_KICK;

    leftwards += guest;
    if (leftwards > 0)
        kick = -SIDEWAYS_KICK;
    if ((uint8_t)(kick ^ own.drift) & 0x80)
        player_take_back_line();
    player_shove(kick);
    if (speed >= BOUNCE && !numb_ticks) {
        numb_ticks = NUMB_TICKS;
        speed -= (uint8_t)(speed >> 4) + BOUNCE;
        player_bump(speed);
    }
}

/* As among rivals, the one behind comes off worse, so ramming never pays. */
static void shunt(void)
{
    int16_t speed = heard.speed;
    uint8_t blow = (uint8_t)limit(closing, INT8_MAX);

    if (guest_along >= 0) {
        speed -= BOUNCE;
        blow += (uint8_t)(blow >> 1);
    } else {
        if (numb_ticks)
            return;
        numb_ticks = NUMB_TICKS;
        speed = own.speed;
        speed += (uint8_t)((uint8_t)(blow >> 2) + BOUNCE);
    }
    if (speed < 0)
        speed = 0;
    player_bump((uint8_t)speed);
    take_blow(blow);
}

void meet_guest(void)
{
    int16_t apart = abs(guest_along);

    player_tow = 0;
    if (numb_ticks)
        --numb_ticks;
    leftwards = car_line[guest];
    leftwards -= player_line;
    if (ghost_car == guest || abs(leftwards) >= CAR_WIDTH) {
        is_beside = apart < CAR_LENGTH;
        return;
    }
    if (is_beside && apart < CAR_LENGTH) {
        scrape();
        return;
    }
    is_beside = 0;
    find_tow();

    /* Leaning on a car that cannot move would gain a step at each touch. */
    if (guest_along > 0 && apart < CAR_LENGTH)
        ++player_blocked;

    closing = own.speed;
    closing -= heard.speed;
    if (guest_along < 0)
        closing = -closing;
    if (closing >= 0 && (own.speed || heard.speed) && apart - closing < CAR_LENGTH)
        shunt();
}
