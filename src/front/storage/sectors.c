#include "sectors.h"

#include <string.h>

#include "disc.h"

#define SECTORS_A_TRACK 10
#define ENTRY_SIZE      8 /* of a file, in each of the catalogue's two sectors */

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

static uint8_t find_file(void)
{
    const uint8_t *entry = bytes = disc_file.address;
    uint8_t left;

    sector = 0;
    if (transfer(READ_SECTOR) || transfer(READ_SECTOR))
        return DISC_FAULT;
    for (left = entry[SECTOR_SIZE + 5] / ENTRY_SIZE; left; --left) {
        entry += ENTRY_SIZE;
        if (!memcmp(entry, "SAVE   $", ENTRY_SIZE)) {
            file_start = (entry[SECTOR_SIZE + 6] & 3) << 8 | entry[SECTOR_SIZE + 7];
            return DISC_OK;
        }
    }
    return DISC_FAULT;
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
    if (find_file())
        return DISC_FAULT;
    for (left = start_at(0); left; --left)
        if (transfer(READ_SECTOR))
            memset(bytes - SECTOR_SIZE, 0xFF, SECTOR_SIZE);
    return DISC_OK;
}

uint8_t sectors_overwrite(uint16_t offset)
{
    uint8_t left;

    if (on_adfs)
        return disc_overwrite(offset);
    for (left = start_at(offset); left; --left)
        if (transfer(WRITE_SECTOR))
            return DISC_FAULT;
    return DISC_OK;
}
