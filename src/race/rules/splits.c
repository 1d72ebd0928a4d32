#include "splits.h"

#include <string.h>

#include "board.h"
#include "laps.h"
#include "race/car/track.h"
#include "race/maths/arithmetic.h"
#include "race/maths/interpolate.h"

#define LAST_SECTOR (SECTORS - 1)

static struct splits this_lap;
static uint16_t sector_length;
static uint16_t sector_end;
static uint8_t sector;

BEGIN_ONCE
void splits_start(void)
{
    uint16_t left;

    for (left = lap_segments; left >= SECTORS; left -= SECTORS)
        ++sector_length;
    sector_end = sector_length;
    this_lap.driven = 1;
}
END_ONCE

static void take_split(uint16_t time)
{
    uint16_t to_beat;

    split_difference = time;
    this_lap.low[sector] = (uint8_t)split_difference;
    this_lap.high[sector] = HIGH_BYTE(split_difference);

    to_beat = BYTE_PAIR(outing.to_beat.low[sector], outing.to_beat.high[sector]);
    split_is_quicker = 0;
    if (split_difference < to_beat) {
        ++split_is_quicker;
        split_difference = to_beat - split_difference;
    } else {
        split_difference -= to_beat;
    }
    if (HIGH_BYTE(to_beat) != HIGH_BYTE(NO_LAP_TIME))
        post_notice(sector + BANNER_SPLIT);
}

uint8_t time_sectors(void)
{
    if (!players_lap) {
        if (player_segment == sector_end && sector != LAST_SECTOR && lap_clock != NO_LAP_TIME) {
            take_split(lap_clock);
            ++sector;
            sector_end += sector_length;
        }
        return 0;
    }

    sector = LAST_SECTOR;
    take_split(last_lap);
    sector = 0;
    sector_end = sector_length;
    if (players_lap != LAP_COUNTS || (outing.to_beat.driven && !split_is_quicker))
        return 0;
    memcpy(&outing.to_beat, &this_lap, sizeof this_lap);
    return 1;
}
