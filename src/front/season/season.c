#include "season.h"

#include <stdlib.h>
#include <string.h>

#include "classify.h"
#include "drivers.h"
#include "front/storage/cards.h"

void season_start(void)
{
    uint8_t round;

    SEASON.stage = STAGE_QUALIFYING;
    SEASON.round = SEASON.turn = 0;
    SEASON.calendar = *cards_calendar();
    memset(SEASON.points, 0, CARS);
    memset(SEASON.wins, 0, CARS);
    memset(SEASON.set_ups, 0, sizeof SEASON.set_ups);
    memset(SEASON.aids, SETTINGS.aids, CARS);
    order_by_number(SEASON.order);
    for (round = 0; round < MAX_CIRCUITS; ++round)
        SEASON.wet_rounds = SEASON.wet_rounds << 1 | !(rand() / 16 % ROUNDS_TO_A_WET_ONE);
}

void season_standings(uint8_t *order)
{
    uint16_t sort_key[CARS];
    uint8_t driver;

    for (driver = 0; driver < CARS; ++driver)
        sort_key[driver] = UINT16_MAX - (SEASON.points[driver] << 8 | SEASON.wins[driver]);
    memcpy(order, SEASON.order, CARS);
    sort_drivers(order, CARS, sort_key);
}

uint8_t season_champion(void)
{
    uint8_t order[CARS];

    season_standings(order);
    return order[0];
}
