#include "laps.h"

#include <string.h>

#include "front/save/ghosts.h"
#include "front/storage/cards.h"
#include "front/storage/edition.h"

uint16_t latest_lap;
uint8_t broke_record, won_medal;

uint16_t timed_lap(uint8_t driver)
{
    return outing.best_low[driver] | outing.best_high[driver] << 8;
}

uint16_t medal_time(uint8_t medal)
{
    return card_number(card->targets.medal_time[medal]);
}

uint8_t medals_for(uint16_t lap)
{
    uint8_t medals = 0;

    while (medals < MEDALS && lap <= medal_time(medals))
        ++medals;
    return medals;
}

void set_lap_to_beat(void)
{
    uint16_t lap = logbook->record;
    uint8_t sector;

    memset(&outing.to_beat, 0xFF, sizeof outing.to_beat);
    outing.to_beat.driven = 0;
    if (outing.weather == WEATHER_WET || outing.mode == MODE_DEMO)
        return;
    if (lap == NO_LAP_TIME)
        lap = medal_time(MEDAL_BRONZE);
    else
        outing.to_beat.driven = 1;
    for (sector = 0; sector < SECTORS; ++sector) {
        uint16_t split = sector == SECTORS - 1 ? lap : logbook->splits[sector];
        if (!split)
            split = (uint32_t)lap * card->targets.sector_end[sector] >> 8;
        outing.to_beat.low[sector] = (uint8_t)split;
        outing.to_beat.high[sector] = split >> 8;
    }
}

static uint16_t best_split(uint8_t sector)
{
    return outing.to_beat.low[sector] | outing.to_beat.high[sector] << 8;
}

/* The lap to beat may be from before a restart, which the results know nothing of. */
void take_best_lap(const struct name *player)
{
    uint16_t lap = timed_lap(outing.player);
    uint8_t has_splits = outing.to_beat.driven && best_split(SECTORS - 1) <= lap;

    if (outing.mode != MODE_RACE)
        latest_lap = lap;
    if (has_splits)
        lap = best_split(SECTORS - 1);
    broke_record = outing.weather == WEATHER_DRY && lap < logbook->record;
    won_medal = broke_record && medals_for(lap) != medals_for(logbook->record);
    if (broke_record) {
        logbook->record = lap;
        logbook->splits[0] = has_splits ? best_split(0) : 0;
        logbook->splits[1] = has_splits ? best_split(1) : 0;
        logbook->holder = *player;
        logbook->ghost = 0;
    }
    if (OUTING_HAS_GHOST)
        ghost_take();
}
