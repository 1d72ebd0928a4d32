#include "sectors.h"

#include <string.h>

#include "front/storage/disc.h"

#define SECTORS_A_TRACK 10
#define WRITE_PROTECTED 0x12 /* a result of OSWORD &7F */

static uint8_t *bytes;
static uint16_t sector, file_start;

/* Moves one sector, and steps on to the next. */
static uint8_t transfer(uint8_t command)
{
    disc_command.address = bytes;
    disc_command.command = command;
    disc_command.track = sector / SECTORS_A_TRACK;
    disc_command.sector = sector % SECTORS_A_TRACK;
    ++sector;
    bytes += SECTOR_SIZE;
    return disc_transfer();
}

uint16_t sectors_start(const uint8_t *details)
{
    return (details[6] & 3) << 8 | details[7];
}

uint8_t *sectors_find_file(const char *name, uint8_t *catalogue)
{
    uint8_t *entry = bytes = catalogue;
    uint8_t left;

    sector = 0;
    if (on_adfs || transfer(READ_SECTOR) || transfer(READ_SECTOR))
        return NULL;
    for (left = entry[SECTOR_SIZE + 5] / ENTRY_SIZE; left; --left) {
        entry += ENTRY_SIZE;
        if (!memcmp(entry, name, ENTRY_SIZE)) {
            entry += SECTOR_SIZE;
            file_start = sectors_start(entry);
            return entry;
        }
    }
    return NULL;
}

uint8_t sectors_write_details(uint8_t *details)
{
    bytes = details;
    sector = 1;
    return transfer(WRITE_SECTOR) ? DISC_FAULT : DISC_OK;
}

/* Returns the number of sectors. */
static uint8_t start_at(uint16_t offset)
{
    bytes = disc_file.address;
    sector = file_start + offset / SECTOR_SIZE;
    return disc_file.length / SECTOR_SIZE;
}

uint8_t sectors_read(void)
{
    uint8_t left;

    if (on_adfs)
        return disc_salvage();
    if (!sectors_find_file(SAVE_ENTRY, disc_file.address))
        return DISC_FAULT;
    for (left = start_at(0); left; --left)
        if (transfer(READ_SECTOR))
            memset(bytes - SECTOR_SIZE, 0xFF, SECTOR_SIZE);
    return DISC_OK;
}

uint8_t sectors_overwrite(uint16_t offset)
{
    uint8_t left, result;

    if (on_adfs)
        return disc_overwrite(offset);
    for (left = start_at(offset); left; --left)
        if ((result = transfer(WRITE_SECTOR)) != 0)
            return result == WRITE_PROTECTED ? DISC_PROTECTED : DISC_FAULT;
    return DISC_OK;
}
