#include "ghosts.h"

#include <stddef.h>
#include <string.h>

#include "front/storage/cards.h"
#include "front/storage/disc.h"

struct logbook *ghost_unsaved;

static uint16_t place_crc(void)
{
    return crc16(&ghost_place, offsetof(struct ghost_place, crc));
}

static uint8_t is_record_lap(void)
{
    return outing.weather == WEATHER_DRY && logbook->record != NO_LAP_TIME &&
           card_number(ghost_place.ghost.lap_time) == logbook->record;
}

static uint8_t is_in_hand(void)
{
    return is_record_lap() && ghost_place.crc == place_crc() &&
           layout_matches(&ghost_place.layout, CARD_LAYOUT(card));
}

uint16_t ghost_point_at(uint8_t place)
{
    disc_file.name = "GHOSTS\r";
    disc_file.address = &ghost_place;
    disc_file.length = GHOST_PLACE_SIZE;
    return (place - 1) * GHOST_PLACE_SIZE;
}

uint8_t ghost_load(void)
{
    uint8_t error = DISC_OK;

    if (!is_in_hand() && logbook->ghost && outing.weather == WEATHER_DRY) {
        error = disc_read_part(ghost_point_at(logbook->ghost));
        /* A place is blank if the SAVE has come from another disc without its GHOSTS. */
        if (!error && ghost_place.layout.high && ghost_place.crc != place_crc())
            error = DISC_DAMAGED;
    }
    if (!is_in_hand())
        memset(ghost_place.ghost.lap_time, 0xFF, sizeof ghost_place.ghost.lap_time);
    return error;
}

void ghost_take(void)
{
    if (!is_record_lap())
        return;
    ghost_place.layout = *CARD_LAYOUT(card);
    memset(ghost_place.spare, 0, sizeof ghost_place.spare);
    ghost_place.crc = place_crc();
    if (!logbook->ghost)
        ghost_unsaved = logbook;
}
