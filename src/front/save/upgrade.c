#include "upgrade.h"

#include <stddef.h>
#include <string.h>

#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/set_up.h"
#include "save.h"
#include "sectors.h"
#include "shelf.h"
#include "slot.h"

#define LAST_KEY_COLUMN 9

#define V1_KEYS     10
#define V1_LOGBOOKS 30
#define V1_RETIRED  0xFF
#define V1_GEARING  2 /* the nearest to its only gearbox */

#ifndef __CC65__
#pragma pack(push, 1)
#endif
struct v1_logbook {
    uint16_t layout;
    uint16_t record;
    struct name holder;
    uint8_t front_wing;
    uint8_t rear_wing;
};

/* Each run of bytes is the same as today's members from the one that it is named after. */
struct v1_slot {
    struct slot_header header;
    uint8_t keys[V1_KEYS];
    uint8_t aids[3]; /* 0 or 1, in the order of today's bits */
    uint8_t from_volume[10];
    struct name driver;
    uint8_t from_stage[7];
    uint16_t calendar;
    uint8_t from_fastest_driver[3 + 3 * CARS];
    uint8_t place[CARS];
    uint16_t time[CARS]; /* once a player has raced, their mean lap in 0.005 s */
    struct name names[CARS];
    uint8_t logbook_count;
    struct v1_logbook logbooks[V1_LOGBOOKS];
    uint8_t unused[13];
    uint16_t crc;
};
#ifndef __CC65__
#pragma pack(pop)
#endif

/* They differ from today's in having SPACE as the clutch, which let three keys press a fourth. */
static const uint8_t v1_default_keys[V1_KEYS] = {0x61, 0x42, 0x46, 0x65, 0x51,
                                                 0x41, 0x62, 0x22, 0x37, 0x10};

static const struct v1_slot *old;

/* Sets `old` to the newest good slot, or NULL. Returns whether one is damaged. */
static uint8_t find_old_slot(void)
{
    const struct v1_slot *slot = (const struct v1_slot *)&save_file;
    uint8_t left, damaged = 0;

    old = NULL;
    for (left = 2; left; --left, ++slot) {
        if (slot->header.version == 1 && slot->crc == crc16(slot, offsetof(struct v1_slot, crc))) {
            if (!old || slot_is_later(&slot->header, &old->header))
                old = slot;
        } else if (slot->header.magic[0] || slot->crc) {
            damaged = 1;
        }
    }
    return damaged;
}

static void convert_settings(void)
{
    struct settings *settings = &newest->settings;
    uint8_t restart_key = settings->keys[KEY_RESTART];

    if (memcmp(old->keys, v1_default_keys, V1_KEYS))
        memcpy(settings->keys, old->keys, V1_KEYS);
    while (memchr(old->keys, restart_key, V1_KEYS))
        restart_key += (restart_key & 0x0F) == LAST_KEY_COLUMN ? 0x10 - LAST_KEY_COLUMN : 1;
    settings->keys[KEY_RESTART] = restart_key;
    settings->aids = old->aids[0] | old->aids[1] << 1 | old->aids[2] << 2;
    memcpy(&settings->volume, old->from_volume, sizeof old->from_volume);
    settings->driver = old->driver;
}

static void convert_season(void)
{
    uint8_t *season = (uint8_t *)&newest->season;
    uint8_t driver;

    memcpy(season, old->from_stage, sizeof old->from_stage);
    newest->season.calendar.low = old->calendar;
    memcpy(season + offsetof(struct season, fastest_driver), old->from_fastest_driver,
           sizeof old->from_fastest_driver);
    memcpy(newest->season.names, old->names, sizeof old->names);
    memset(newest->season.aids, newest->settings.aids, CARS);
    for (driver = 0; driver < CARS; ++driver) {
        uint32_t time = old->time[driver];
        uint8_t finish = old->place[driver];

        finish = finish == V1_RETIRED ? FINISH_RETIRED : FINISH_IN(finish);
        if (newest->season.stage == STAGE_RACING && CARS - driver <= newest->season.turn &&
            finish != FINISH_RETIRED)
            time = (time * newest->season.laps + 3) / 4;
        newest->season.time[driver] = (uint16_t)time;
        newest->season.finish[driver] = finish | ((uint8_t)(time >> 16) & FINISH_TIME_BITS);
    }
}

/* A layout number that is one of our circuits' is taken to be that circuit's. Any other is left for
 * the first circuit on a disc that has it. */
static void convert_logbooks(void)
{
    const struct v1_logbook *book = old->logbooks;
    struct shelved *entry = newest->shelf;
    uint8_t left, i;

    for (left = newest->shelved = old->logbook_count; left; --left, ++book, ++entry) {
        entry->layout.low = book->layout;
        for (i = 0; i < OUR_CIRCUITS; ++i)
            if (our_layouts[i].low == book->layout)
                entry->layout.high = our_layouts[i].high;
        entry->logbook.record = book->record;
        entry->logbook.holder = book->holder;
        entry->logbook.set_ups[WEATHER_DRY] =
            PACK_SET_UP(book->front_wing, book->rear_wing, V1_GEARING);
    }
}

/* Into `newest`, which is the second slot and clear. */
static uint8_t convert(void)
{
    uint8_t damaged = find_old_slot();

    if (old) {
        newest->header.owner = old->header.owner;
        newest->header.count = old->header.count;
        convert_settings();
        convert_season();
        convert_logbooks();
    }
    return damaged ? DISC_DAMAGED : DISC_OK;
}

uint8_t upgrade_load(void)
{
    uint8_t error = convert();

    save_take();
    return error;
}

/* DFS puts a copied file where the one that it replaces began, so the rest of the new disc's SAVE
 * is free space after it. The filing system's own way to lengthen a file writes both sectors of the
 * catalogue at once, which MAME's 8271 ruins. */
static uint8_t write_and_lengthen(void)
{
    uint8_t *details, error;
    uint16_t room_ends;

    details = sectors_find_file(SAVE_ENTRY, (uint8_t *)&save_file);
    if (!details || card_number(details + DETAILS_LENGTH) != V1_LENGTH)
        return DISC_FAULT;
    /* The entry before is the next file on the disc; before the first, the disc's size is there. */
    room_ends = sectors_start(details - ENTRY_SIZE);
    if (room_ends - sectors_start(details) <= SAVE_LENGTH / SECTOR_SIZE)
        return DISC_NO_ROOM;
    error = slot_write(SLOT_SIZE, SLOT_SIZE);
    if (error)
        return error;
    details[DETAILS_LENGTH + 1] = SAVE_LENGTH >> 8;
    return sectors_write_details((uint8_t *)&save_file + SECTOR_SIZE);
}

uint8_t upgrade_store(void)
{
    convert();
    if (!slot_is_ours())
        return DISC_SWAPPED;
    slot_seal(newest);
    return file_is_short ? write_and_lengthen() : slot_write(SLOT_SIZE, SLOT_SIZE);
}
