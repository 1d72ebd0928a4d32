#include "rig.h"

#include <string.h>

#include "../../tools/crc16.h"
#include "front/save/save.h"
#include "front/save/upgrade.h"
#include "front/storage/cards.h"

/* Past the first 256 sectors, and across a track's end. */
#define SAVE_START 307

struct kept kept;
struct outing outing;
struct ghost_place ghost_place;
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
    drive = (struct drive){
        .save_length = SAVE_LENGTH, .save_room = SAVE_SECTORS, .bytes_until_cut = -1};
}

static void put_word(uint8_t *bytes, int word)
{
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
}

void set_layout(int circuit, struct layout layout)
{
    put_word(cards.card[circuit].layout, layout.low);
    put_word(cards.card[circuit].layout + 2, layout.high);
}

uint8_t switch_on_again(void)
{
    memset(&kept, 0, sizeof kept);
    memset(&ghost_place, 0, sizeof ghost_place);
    ghost_unsaved = NULL;
    drive.bytes_until_cut = -1;
    uint8_t error = save_load();
    return error == DISC_OLDER ? upgrade_load() : error;
}

uint8_t switch_on(uint8_t circuits, int first_layout, int step)
{
    cards.count = circuits;
    for (int i = 0; i < circuits; i++) {
        struct circuit_card *made = &cards.card[i];
        *made = (struct circuit_card){
            .targets = {.wing = {RIG_WING, MAX_WING}, .sector_end = {64, 192}}};
        put_word(made->metres, 2400);
        for (int rung = 0; rung < CLASSES; rung++)
            put_word(made->targets.class_lap[WEATHER_DRY][rung], RIG_LAP_TIME);
        for (int medal = 0; medal < MEDALS; medal++)
            put_word(made->targets.medal_time[medal], RIG_BRONZE - 100 * medal);
        set_layout(i, (struct layout){(uint16_t)(first_layout + i * step), 1});
    }
    return switch_on_again();
}

uint8_t store(void)
{
    uint8_t error = save_store(0);
    if (error == DISC_OLDER && !(error = upgrade_store()))
        error = save_store(0);
    return error;
}

/* Sectors are counted through SAVE and then GHOSTS. */
static uint8_t *bytes_of(int sector)
{
    return sector < SAVE_SECTORS ? drive.save + sector * SECTOR_SIZE
                                 : drive.ghosts + (sector - SAVE_SECTORS) * SECTOR_SIZE;
}

static int sector_at(uint16_t offset)
{
    return (disc_file.name[0] == 'G' ? SAVE_SECTORS : 0) + offset / SECTOR_SIZE;
}

uint8_t disc_read(void)
{
    if (drive.save_length > disc_file.length)
        return DISC_TOO_LONG;
    disc_file.length = drive.save_length;
    if (memchr(drive.bad_sector, 1, drive.save_length / SECTOR_SIZE + 1u))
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

/* switch_on makes the cards itself. */
uint8_t disc_load(void)
{
    return DISC_NOT_FOUND;
}

uint8_t disc_read_part(uint16_t offset)
{
    if (memchr(drive.bad_sector + sector_at(offset), 1, disc_file.length / SECTOR_SIZE))
        return DISC_FAULT;
    memcpy(disc_file.address, bytes_of(sector_at(offset)), disc_file.length);
    return DISC_OK;
}

static uint8_t write_sector(int sector, const uint8_t *bytes)
{
    for (int i = 0; i < SECTOR_SIZE && !drive.ignores_writes; i++) {
        if (drive.bytes_until_cut == 0)
            return DISC_FAULT;
        drive.bytes_until_cut--;
        drive.bytes_written++;
        bytes_of(sector)[i] = bytes[i];
        drive.bad_sector[sector] = drive.tears && i < SECTOR_SIZE - 1;
    }
    return DISC_OK;
}

/* Like DFS, this reads each sector before it writes it. */
uint8_t disc_overwrite(uint16_t offset)
{
    for (uint16_t done = 0; done < disc_file.length; done += SECTOR_SIZE) {
        int sector = sector_at(offset + done);
        if (drive.bad_sector[sector] || write_sector(sector, (uint8_t *)disc_file.address + done))
            return DISC_FAULT;
    }
    return DISC_OK;
}

static void put_start(uint8_t *details, int sector)
{
    details[6] = (uint8_t)(0xCC | sector >> 8);
    details[7] = (uint8_t)sector;
}

/* The catalogue lists the innermost file first. Only SAVE's length can be written. */
static uint8_t move_catalogue(int sector, uint8_t *bytes)
{
    static const char names[SECTOR_SIZE] = "CHICANE SAVED  $GHOSTS $SAVE   $SAVE   X";
    uint8_t details[SECTOR_SIZE] = {[5] = 32};

    put_start(details + 8, 500);
    put_start(details + 16, SAVE_START + drive.save_room);
    put_start(details + 24, SAVE_START);
    put_start(details + 32, 2);
    if (disc_command.command == READ_SECTOR) {
        put_word(details + 28, drive.save_length);
        memcpy(bytes, sector ? details : (const uint8_t *)names, SECTOR_SIZE);
        return DISC_OK;
    }
    memcpy(details + 28, bytes + 28, 2);
    if (!sector || memcmp(details, bytes, SECTOR_SIZE) || drive.bytes_until_cut == 0)
        return DISC_FAULT;
    drive.save_length = card_number(bytes + 28);
    return DISC_OK;
}

uint8_t disc_transfer(void)
{
    int absolute = disc_command.track * 10 + disc_command.sector;
    int sector = absolute - SAVE_START;

    if (absolute < 2)
        return move_catalogue(absolute, disc_command.address);
    if (disc_command.command == WRITE_SECTOR)
        return write_sector(sector, disc_command.address);
    if (drive.bad_sector[sector])
        return DISC_FAULT;
    memcpy(disc_command.address, bytes_of(sector), SECTOR_SIZE);
    return DISC_OK;
}
