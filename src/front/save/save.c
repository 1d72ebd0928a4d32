#include "save.h"

#include <stdlib.h>
#include <string.h>

#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/state.h"
#include "ghost_store.h"
#include "shelf.h"
#include "slot.h"

void save_take(void)
{
    SETTINGS = newest->settings;
    SEASON = newest->season;
    kept.save_owner = newest->header.owner;
    kept.save_count = newest->header.count;
    if (SETTINGS.circuit >= cards.count)
        SETTINGS.circuit = 0;
    shelf_take();
    state_settle();
}

uint8_t save_load(void)
{
    uint8_t error = slots_read();

    save_take();
    return error;
}

/* A damaged slot is no obstacle: it is the one that will be written. */
static uint8_t read_our_slots(void)
{
    uint8_t error = slots_read();

    if (error && error != DISC_DAMAGED)
        return error;
    return slot_is_ours() ? DISC_OK : DISC_SWAPPED;
}

/* Writes `newest` over the other slot, as far as the last sector in which they differ. */
static uint8_t write_changes(void)
{
    uint16_t offset = newest == save_file.slots ? SLOT_SIZE : 0, length = SLOT_SIZE;
    const uint8_t *old = (uint8_t *)&save_file + offset;

    if (!file_has_bad_sector) {
        while (length != SECTOR_SIZE &&
               !memcmp(old + length - SECTOR_SIZE, (uint8_t *)newest + length - SECTOR_SIZE,
                       SECTOR_SIZE))
            length -= SECTOR_SIZE;
    }
    return slot_write(offset, length);
}

static uint8_t store(uint8_t losses)
{
    uint8_t error = read_our_slots();
    uint16_t crc;

    if (!error && ghost_store())
        error = read_our_slots();
    if (error)
        return error;
    if (!shelf_put(losses))
        return DISC_CROWDED;
    if (!kept.save_owner)
        kept.save_owner = rand() | 1;
    newest->header.owner = kept.save_owner;
    if (!++newest->header.count)
        newest->header.count = 1;
    newest->settings = SETTINGS;
    newest->season = SEASON;
    slot_seal(newest);
    crc = newest->crc;

    error = write_changes();
    if (!error)
        error = slots_read();
    if (error && error != DISC_DAMAGED)
        return error;
    if (newest->crc != crc)
        return DISC_NOT_WRITTEN;
    kept.save_count = newest->header.count;
    return DISC_OK;
}

uint8_t save_store(uint8_t losses)
{
    uint8_t error = store(losses);

    ghost_settle(error);
    state_settle();
    return error;
}

uint8_t save_champions(const struct champion **list)
{
    slots_read();
    shelf_put(UINT8_MAX);
    *list = newest->champion;
    return newest->champions;
}
