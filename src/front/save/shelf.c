#include "shelf.h"

#include <string.h>

#include "front/storage/cards.h"
#include "slot.h"

const struct layout our_layouts[OUR_CIRCUITS] = {{0xFB90, 0xE5B5}, {0x7D13, 0x656F},
                                                 {0xD874, 0xDE4B}, {0x1A64, 0x6F6C},
                                                 {0xA7C4, 0x8784}, {0xE0B1, 0x7819}};

static const struct logbook blank_logbook = {NO_LAP_TIME, {0}, {{0}}, {0}, 0};

struct loss loss;

BEGIN_ZERO_PAGE
static struct shelved *entry;
END_ZERO_PAGE

static uint8_t losses_left;

uint8_t layout_is_precious(const struct layout *layout)
{
    uint8_t i;

    for (i = 0; i < OUR_CIRCUITS; ++i)
        if (layout_matches(layout, &our_layouts[i]))
            return 1;
    for (i = 0; i < cards.count; ++i)
        if (layout_matches(layout, CARD_LAYOUT(&cards.card[i])))
            return 1;
    return 0;
}

/* Points `entry` at a circuit's logbook, or else returns 0 with it past the last. */
static uint8_t find_entry(uint8_t circuit)
{
    const struct layout *layout = CARD_LAYOUT(&cards.card[circuit]);
    uint8_t left = newest->shelved;

    for (entry = newest->shelf; left; --left, ++entry)
        if (layout_matches(&entry->layout, layout))
            break;
    return left;
}

void shelf_take(void)
{
    uint8_t circuit;

    for (circuit = 0; circuit < cards.count; ++circuit)
        memcpy(&LOGBOOKS[circuit],
               find_entry(circuit) ? (const void *)&entry->logbook : (const void *)&blank_logbook,
               sizeof blank_logbook);
}

/* Moves the entries before one down a place, over it, and puts a new one at the list's start. */
static void put_first(void *list, const void *replaced, const void *new_entry, uint8_t size)
{
    memmove((uint8_t *)list + size, list, (const uint8_t *)replaced - (const uint8_t *)list);
    memcpy(list, new_entry, size);
}

static uint8_t may_lose(const struct name *name, uint16_t record)
{
    loss.name = *name;
    loss.record = record;
    return losses_left--;
}

static uint8_t put_logbook(uint8_t circuit)
{
    struct shelved latest;

    latest.layout = *CARD_LAYOUT(&cards.card[circuit]);
    latest.logbook = LOGBOOKS[circuit];
    if (find_entry(circuit)) {
        /* A disc can hold one layout twice. */
        if (entry->logbook.record < latest.logbook.record)
            latest.logbook = entry->logbook;
    } else if (!memcmp(&latest.logbook, &blank_logbook, sizeof blank_logbook)) {
        return 1;
    } else if (newest->shelved < SHELF_SIZE) {
        ++newest->shelved;
    } else {
        do {
            --entry;
        } while (layout_is_precious(&entry->layout));
        if (!may_lose(&entry->logbook.holder, entry->logbook.record))
            return 0;
    }
    put_first(newest->shelf, entry, &latest, sizeof latest);
    return 1;
}

static uint8_t put_champion(void)
{
    struct champion *champion = newest->champion;
    uint8_t left = newest->champions;

    while (left && memcmp(&champion->name, &kept.state.champion.name, sizeof champion->name)) {
        ++champion;
        --left;
    }
    if (left) {
        kept.state.champion.classes |= champion->classes;
    } else if (newest->champions < MAX_CHAMPIONS) {
        ++newest->champions;
    } else {
        --champion;
        if (!may_lose(&champion->name, 0))
            return 0;
    }
    put_first(newest->champion, champion, &kept.state.champion, sizeof *champion);
    return 1;
}

uint8_t shelf_put(uint8_t allowed)
{
    uint8_t circuit = cards.count;

    losses_left = allowed;
    while (circuit--)
        if (!put_logbook(circuit))
            return 0;
    return !kept.state.champion.classes || put_champion();
}
