#include "incidents.h"

#include "characters.h"
#include "tactics.h"
#include "thought.h"

/* A spin starts either out of sight, or in view and this many segments ahead of the player, who so
 * has time to heed the flag. */
#define NEAREST_SPIN 6

/* In 256: the mistakes that become spins, and the spins that end a race. */
#define SPINS_IN_VIEW 72
#define SPINS_UNSEEN  10
#define RETIREMENTS   72

/* A car that is far from the player thinks in every other round. */
#define YELLOW_ROUNDS 3

#define SLOWEST_TURN 3 /* heading steps a tick */

uint8_t usual_mistakes;
uint8_t spinner;

void risk_mistake(void)
{
    uint8_t status;
    uint8_t chance;

    chance = (uint8_t)(characters[car] & CHARACTER(0, 3, 0, 0)) << 1;
    chance += usual_mistakes;
    if (random_byte() >= chance)
        return;

    mood = RUNNING_WIDE;
    chance = from_player == OUT_OF_RING ? SPINS_UNSEEN : SPINS_IN_VIEW;
    if (from_player >= SEEN_BEHIND + NEAREST_SPIN && !car_yaw[spinner] && random_byte() < chance) {
        mood = SPINNING;
        aim = aim & 0x80 ? 255 : 0;
        spinner = car;
        car_yaw[car] = SLOWEST_TURN;
        if (random_byte() < RETIREMENTS) {
            status = car_status[car] | STATUS_RETIRED;
            car_status[car] = status;
        }
    }
    commit();
}

void come_to_rest(void)
{
    target = 0;
    if ((uint8_t)(from_player - SEEN_BEHIND) <= SEEN_AHEAD)
        yellow_flag = YELLOW_ROUNDS;
    if (car_status[car] & STATUS_RETIRED)
        commit();
}

/* It goes round once, more slowly as it loses speed. */
void turn_spinner(void)
{
    uint8_t yaw = car_yaw[spinner];
    uint8_t turn;

    if (!yaw)
        return;
    turn = (uint8_t)(car_speed[spinner] >> 4) + SLOWEST_TURN;
    yaw += turn;
    if (yaw < turn)
        yaw = 0;
    car_yaw[spinner] = yaw;
}
