#include "save.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "cards.h"
#include "disc.h"
#include "sectors.h"

#ifndef __CC65__
#pragma pack(push, 1)
#endif
struct contents {
    char magic[4];
    uint8_t version;
    uint16_t owner;
    uint16_t count; /* of saves: from 1, and back to 1 after 65,535 */
    struct settings settings;
    struct season season;
    uint8_t logbook_count;
    struct logbook logbooks[SLOT_LOGBOOKS];
};

struct slot {
    struct contents is;
    uint8_t unused[SLOT_SIZE - sizeof(struct contents) - sizeof(uint16_t)];
    uint16_t crc;
};
#ifndef __CC65__
#pragma pack(pop)
#endif

static const char magic[] = "CHIC";

const struct settings default_settings = {
    /* Z X K M S A SPACE E P Q */
    {0x61, 0x42, 0x46, 0x65, 0x51, 0x41, 0x62, 0x22, 0x37, 0x10},
    1, /* engine_aid */
    1, /* gear_aid */
    1, /* steering_aid */
    12,
    0, /* use_joystick */
    {0x80, 0x80},
    {DEFAULT_STICK_GAIN, DEFAULT_STICK_GAIN},
    0,
    CLASS_NOVICE,
    3, /* laps */
    0,
    {{0}}};

union scratch scratch;

#define SLOTS ((struct slot *)scratch.file)

BEGIN_ZERO_PAGE
static struct slot *newest; /* the newest good slot, if there is one */
static struct slot *spare;  /* the one to write next */
static struct slot *slot;   /* the one being examined */
END_ZERO_PAGE
static uint8_t damaged;    /* a slot is neither good nor blank */
static uint8_t unreadable; /* the file has a bad sector */

static uint16_t slot_crc(const struct slot *of)
{
    return crc16(of, offsetof(struct slot, crc));
}

static void point_at(void *address, uint16_t length)
{
    disc_file.name = "SAVE\r";
    disc_file.address = address;
    disc_file.length = length;
}

/* Sets newest, spare, damaged and unreadable. */
static uint8_t read_slots(void)
{
    uint8_t error;

    newest = NULL;
    damaged = 0;
    point_at(scratch.file, SAVE_LENGTH);
    error = disc_read();
    if (disc_file.length != SAVE_LENGTH)
        return DISC_NOT_FOUND;
    unreadable = error == DISC_FAULT;
    if (unreadable)
        error = sectors_read();
    if (error)
        return error == DISC_TOO_LONG ? DISC_NEWER : error;

    for (slot = SLOTS; slot != SLOTS + 2; ++slot) {
        uint8_t ours = !memcmp(slot->is.magic, magic, sizeof slot->is.magic);
        if (ours && slot->is.version > SAVE_VERSION) {
            error = DISC_NEWER;
        } else if (ours && slot->crc == slot_crc(slot)) {
            if (!newest || (uint16_t)(slot->is.count - newest->is.count) < 0x8000u)
                newest = slot;
        } else if (slot->is.magic[0] || slot->crc) {
            damaged = 1;
        }
    }
    spare = newest == SLOTS ? SLOTS + 1 : SLOTS;
    return error;
}

static const struct logbook *find_logbook(const struct contents *contents, uint16_t layout)
{
    const struct logbook *book = contents->logbooks;
    uint8_t left;

    for (left = contents->logbook_count; left; --left, ++book)
        if (book->layout == layout)
            return book;
    return NULL;
}

static uint16_t state_crc(void)
{
    return crc16(&kept.state, sizeof kept.state);
}

uint8_t save_load(void)
{
    uint8_t error = read_slots(), i;

    memset(&kept.state, 0, sizeof kept.state);
    SETTINGS = default_settings;
    kept.save_owner = kept.save_count = 0;
    if (newest) {
        SETTINGS = newest->is.settings;
        SEASON = newest->is.season;
        kept.save_owner = newest->is.owner;
        kept.save_count = newest->is.count;
    }
    if (SETTINGS.circuit >= cards.count)
        SETTINGS.circuit = 0;

    for (i = 0; i < cards.count; ++i) {
        const struct logbook *saved;
        cards_choose(i);
        logbook->layout = card_number(card->layout);
        logbook->record = NO_LAP_TIME;
        logbook->front_wing = logbook->rear_wing = DEFAULT_WING;
        if (newest && (saved = find_logbook(&newest->is, logbook->layout)) != NULL)
            *logbook = *saved;
    }
    kept.state_crc = state_crc();
    return error ? error : damaged ? DISC_DAMAGED : DISC_OK;
}

uint8_t save_is_due(void)
{
    return kept.state_crc != state_crc();
}

/* Of two logbooks for one layout, the first is kept unless the second has the better record. When
 * the slot is full, those added last are dropped. */
static void add_logbooks(const struct logbook *book, uint8_t count, uint8_t records_only)
{
    for (; count; --count, ++book) {
        struct logbook *twin = (struct logbook *)find_logbook(&spare->is, book->layout);
        if (twin) {
            if (book->record < twin->record)
                *twin = *book;
        } else if (spare->is.logbook_count < SLOT_LOGBOOKS &&
                   (!records_only || book->record != NO_LAP_TIME)) {
            spare->is.logbooks[spare->is.logbook_count++] = *book;
        }
    }
}

static void fill_spare(void)
{
    memset(spare, 0, sizeof *spare);
    memcpy(spare->is.magic, magic, sizeof spare->is.magic);
    spare->is.version = SAVE_VERSION;
    spare->is.owner = kept.save_owner;
    spare->is.count = newest && newest->is.count != UINT16_MAX ? newest->is.count + 1 : 1;
    spare->is.settings = SETTINGS;
    spare->is.season = SEASON;
    add_logbooks(LOGBOOKS, cards.count, 0);
    if (newest) {
        add_logbooks(newest->is.logbooks, newest->is.logbook_count, 1);
        add_logbooks(newest->is.logbooks, newest->is.logbook_count, 0);
    }
    spare->crc = slot_crc(spare);
}

/* The count may be one ahead, if a save could not be read back, or one behind, if a slot has since
 * been damaged. */
static uint8_t is_our_disc(void)
{
    if (!newest)
        return !kept.save_count;
    return newest->is.owner == kept.save_owner &&
           (uint16_t)(newest->is.count - kept.save_count + 1) <= 2;
}

uint8_t save_store(void)
{
    uint8_t error;
    uint16_t crc, offset;

    kept.state_crc = state_crc();
    error = read_slots();
    if (error)
        return error;
    if (!is_our_disc())
        return DISC_SWAPPED;
    if (!kept.save_owner)
        kept.save_owner = rand() | 1;

    fill_spare();
    crc = spare->crc;
    offset = (uint8_t *)spare - scratch.file;
    point_at(spare, sizeof *spare);
    error = unreadable ? sectors_overwrite(offset) : disc_overwrite(offset);
    if (!error)
        error = read_slots();
    if (error)
        return error;
    if (!newest || newest->crc != crc)
        return DISC_NOT_WRITTEN;
    kept.save_count = newest->is.count;
    return DISC_OK;
}
