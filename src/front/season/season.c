#include "season.h"

#include <string.h>

#include "classify.h"
#include "front/storage/cards.h"

void season_start(void)
{
    SEASON.stage = STAGE_QUALIFYING;
    SEASON.round = SEASON.turn = 0;
    SEASON.calendar = cards_calendar();
    memset(SEASON.points, 0, CARS);
    memset(SEASON.wins, 0, CARS);
    order_by_number(SEASON.order);
}

uint8_t season_is_player(uint8_t driver)
{
    return PLAYER_CAR(driver) < SEASON.players;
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
