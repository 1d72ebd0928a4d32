#include "rig.h"

#include <string.h>

#include "../../tools/crc16.h"
#include "front/storage/cards.h"

/* Past the first 256 sectors, and across a track's end. */
#define SAVE_START 307

struct kept kept;
struct outing outing;
struct disc_file disc_file;
struct disc_command disc_command;
char circuit_digit;
struct drive drive;

uint16_t crc16(const void *bytes, uint16_t length)
{
    return crc16_add(CRC16_START, bytes, length);
}

void insert_blank_disc(void)
{
    drive = (struct drive){.save_length = SAVE_LENGTH, .bytes_until_cut = -1};
}

uint8_t switch_on(uint8_t circuits, int first_layout, int step)
{
    memset(&kept, 0, sizeof kept);
    drive.bytes_until_cut = -1;
    cards.count = circuits;
    for (int i = 0; i < circuits; i++) {
        int layout = first_layout + i * step;
        cards.card[i] = (struct circuit_card){
            .layout = {layout & 0xFF, layout >> 8},
        };
        for (int rung = 0; rung < CLASSES; rung++) {
            cards.card[i].targets.class_lap[WEATHER_DRY][rung][0] = RIG_LAP_TIME & 0xFF;
            cards.card[i].targets.class_lap[WEATHER_DRY][rung][1] = RIG_LAP_TIME >> 8;
        }
    }
    return save_load();
}

uint8_t disc_read(void)
{
    if (drive.save_length > disc_file.length)
        return DISC_TOO_LONG;
    disc_file.length = drive.save_length;
    if (memchr(drive.bad_sector, 1, SAVE_SECTORS))
        return DISC_FAULT;
    memcpy(disc_file.address, drive.save, drive.save_length);
    return DISC_OK;
}

/* The rig's filing system is DFS. */
uint8_t on_adfs;

uint8_t disc_salvage(void)
{
    return DISC_FAULT;
}

/* The rig's drive holds only the save. */
uint8_t disc_load(void)
{
    return DISC_NOT_FOUND;
}

static uint8_t write_sector(int sector, const uint8_t *bytes)
{
    for (int i = 0; i < SECTOR_SIZE && !drive.ignores_writes; i++) {
        if (drive.bytes_until_cut == 0)
            return DISC_FAULT;
        drive.bytes_until_cut--;
        drive.save[sector * SECTOR_SIZE + i] = bytes[i];
        drive.bad_sector[sector] = drive.tears && i < SECTOR_SIZE - 1;
    }
    return DISC_OK;
}

/* Like DFS, this reads each sector before it writes it. */
uint8_t disc_overwrite(uint16_t offset)
{
    for (int done = 0; done < disc_file.length; done += SECTOR_SIZE) {
        int sector = (offset + done) / SECTOR_SIZE;
        if (drive.bad_sector[sector] || write_sector(sector, (uint8_t *)disc_file.address + done))
            return DISC_FAULT;
    }
    return DISC_OK;
}

uint8_t disc_transfer(void)
{
    static const char names[SECTOR_SIZE] = "CHICANE SAVED  $SAVE   XSAVE   $";
    static const uint8_t places[SECTOR_SIZE] = {
        [5] = 24, [15] = 2, [23] = 20, [30] = 0xCC | SAVE_START >> 8, [31] = SAVE_START & 0xFF};
    int absolute = disc_command.track * 10 + disc_command.sector;
    int sector = absolute - SAVE_START;

    if (disc_command.command == WRITE_SECTOR)
        return write_sector(sector, disc_command.address);
    if (absolute < 2) {
        memcpy(disc_command.address, absolute ? places : (const uint8_t *)names, SECTOR_SIZE);
        return DISC_OK;
    }
    if (drive.bad_sector[sector])
        return DISC_FAULT;
    memcpy(disc_command.address, drive.save + sector * SECTOR_SIZE, SECTOR_SIZE);
    return DISC_OK;
}
