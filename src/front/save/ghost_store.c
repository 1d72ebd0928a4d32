#include "ghost_store.h"

#include <string.h>

#include "front/storage/disc.h"
#include "ghosts.h"
#include "sectors.h"
#include "slot.h"

/* One that is free or, failing that, belongs to the circuit that has been off the disc longest. */
static uint8_t least_needed_place(void)
{
    uint8_t need[GHOST_PLACES + 1];
    const struct shelved *entry = newest->shelf;
    uint8_t i, least = 1;

    memset(need, 0, sizeof need);
    for (i = newest->shelved; i; --i, ++entry) {
        uint8_t *its_need = &need[entry->logbook.ghost];
        if (layout_is_precious(&entry->layout))
            *its_need = UINT8_MAX;
        else if (!*its_need)
            *its_need = i;
    }
    for (i = 2; i <= GHOST_PLACES; ++i)
        if (need[i] < need[least])
            least = i;
    return least;
}

uint8_t ghost_store(void)
{
    uint8_t place, error, is_torn;
    uint16_t offset;

    if (!ghost_unsaved)
        return 0;
    place = least_needed_place();
    offset = ghost_point_at(place);
    error = disc_overwrite(offset);
    is_torn = error == DISC_FAULT;
    if (is_torn && sectors_find_file(GHOSTS_ENTRY, (uint8_t *)&save_file))
        error = sectors_overwrite(offset);
    if (!error)
        ghost_unsaved->ghost = place;
    return is_torn;
}

void ghost_settle(uint8_t error)
{
    if (!error)
        ghost_unsaved = NULL;
    else if (ghost_unsaved)
        ghost_unsaved->ghost = 0;
}
