#include "sheet.h"

#include <stdlib.h>

#include "drivers.h"
#include "front/storage/cards.h"
#include "pace.h"

/* The random part of a step of pace keeps two rivals from setting the same time. */
uint16_t likely_lap(uint8_t driver)
{
    uint8_t pace = rival_pace(driver) - rand() % (FORM_RANGE + 1);
    uint16_t lap = LAP_TIME_AT_PACE(
        card_number(card->targets.class_lap[outing.weather][outing.rival_class]), pace);

    return lap + rand() % (lap / 256 + 1);
}

void open_sheet(void)
{
    uint8_t is_later = kept.errand == ERRAND_SEASON && SEASON.turn;
    uint8_t driver;

    for (driver = 0; driver < CARS; ++driver) {
        uint8_t is_player = driver_is_player(driver);
        uint16_t lap = NO_LAP_TIME;
        if (is_later && (!is_player || driver > outing.player))
            lap = SEASON.time[driver];
        else if (!is_player)
            lap = likely_lap(driver);
        outing.best_low[driver] = (uint8_t)lap;
        outing.best_high[driver] = lap >> 8;
        outing.finished[driver] = driver != outing.player && (is_later || is_player);
    }
}
