#include "slot.h"

#include <string.h>

#include "front/storage/disc.h"
#include "front/storage/state.h"
#include "sectors.h"

BEGIN_OVERLAY_BSS("STORAGE_BSS")
struct save_file save_file;
END_OVERLAY_BSS
BEGIN_ZERO_PAGE
struct slot *newest;
END_ZERO_PAGE
uint8_t file_has_bad_sector, file_is_short;

void slot_clear(void)
{
    memset(newest, 0, SLOT_SIZE);
    memcpy(newest->header.magic, SAVE_MAGIC, sizeof newest->header.magic);
    newest->header.version = SAVE_VERSION;
    newest->settings = default_settings;
}

void slot_seal(struct slot *slot)
{
    slot->crc = 0;
    slot->crc = crc16(slot, SLOT_SIZE);
}

uint8_t slot_is_later(const struct slot_header *slot, const struct slot_header *than)
{
    return (uint16_t)(slot->count - than->count) < 0x8000u;
}

/* The count may be one ahead, if a save could not be read back, or one behind, if a slot has since
 * been damaged. */
uint8_t slot_is_ours(void)
{
    if (!newest->header.count)
        return !kept.save_count;
    return newest->header.owner == kept.save_owner &&
           (uint16_t)(newest->header.count - kept.save_count + 1) <= 2;
}

static void point_at(void *address, uint16_t length)
{
    disc_file.name = "SAVE\r";
    disc_file.address = address;
    disc_file.length = length;
}

static uint8_t read_file(void)
{
    uint8_t error;

    point_at(&save_file, SAVE_LENGTH);
    error = disc_read();
    file_is_short = disc_file.length == V1_LENGTH;
    if (disc_file.length != SAVE_LENGTH && !file_is_short)
        return DISC_NOT_FOUND;
    file_has_bad_sector = error == DISC_FAULT;
    if (file_has_bad_sector)
        return sectors_read();
    return error == DISC_TOO_LONG ? DISC_NEWER : error;
}

/* Returns 0 for anything but a slot. */
static uint8_t version_of(const void *slot)
{
    return memcmp(slot, SAVE_MAGIC, 4) ? 0 : ((const struct slot_header *)slot)->version;
}

/* Sets newest if there is a good slot. */
static uint8_t examine_slots(void)
{
    struct slot *slot;
    uint8_t found = DISC_OK;

    for (slot = save_file.slots; slot != save_file.slots + 2; ++slot) {
        uint8_t version = version_of(slot);
        uint16_t crc = slot->crc;

        if (version > SAVE_VERSION)
            return DISC_NEWER;
        slot_seal(slot);
        if (version == SAVE_VERSION && slot->crc == crc) {
            if (!newest || slot_is_later(&slot->header, &newest->header))
                newest = slot;
        } else if (version != 1 && (slot->header.magic[0] || crc)) {
            found = DISC_DAMAGED;
        }
        slot->crc = crc;
    }
    if (!newest &&
        (version_of(&save_file) == 1 || version_of((uint8_t *)&save_file + V1_SLOT_SIZE) == 1))
        return DISC_OLDER;
    return found;
}

uint8_t slots_read(void)
{
    uint8_t error = read_file();

    newest = NULL;
    if (!error)
        error = file_is_short ? DISC_OLDER : examine_slots();
    if (!newest) {
        newest = &save_file.slots[1];
        slot_clear();
    }
    return error;
}

uint8_t slot_write(uint16_t offset, uint16_t length)
{
    point_at(newest, length);
    return file_has_bad_sector || file_is_short ? sectors_overwrite(offset)
                                                : disc_overwrite(offset);
}
