#include "overlays.h"

#include "disc.h"

/* From cfg/front.cfg. */
extern uint8_t overlay_start[], season_overlay_start[], overlay_end[];

static uint8_t loaded;

static uint8_t load(uint8_t overlay, uint8_t *address)
{
    static const char *const names[] = {"STORAGE\r", "OPTIONS\r", "LOBBY\r", "RESULTS\r",
                                        "SEASON\r"};
    uint8_t error;

    disc_file.name = names[overlay - 1];
    disc_file.address = address;
    disc_file.length = (uintptr_t)overlay_end - (uintptr_t)address;
    error = disc_load();
    /* Those two are found before anything is overwritten. */
    if (error != DISC_ABSENT && error != DISC_NOT_FOUND)
        loaded = error ? NO_OVERLAY : overlay;
    return error;
}

uint8_t overlay_load(uint8_t overlay)
{
    uint8_t error = DISC_OK;

    if (overlay == loaded)
        return DISC_OK;
    if (overlay < OVERLAY_RESULTS)
        return load(overlay, overlay_start);
    if (loaded < OVERLAY_RESULTS)
        error = load(OVERLAY_RESULTS, overlay_start);
    if (!error && overlay == OVERLAY_SEASON)
        error = load(overlay, season_overlay_start);
    return error;
}
