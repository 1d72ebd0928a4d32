#include "overlays.h"

#include "disc.h"

/* From cfg/front.cfg. */
extern uint8_t overlay_start[], overlay_end[];

uint8_t overlay_loaded;

uint8_t overlay_load(uint8_t overlay)
{
    static const char *const names[] = {"OPTIONS\r", "SEASON\r", "ROUNDS\r"};
    uint8_t error;

    if (overlay == overlay_loaded)
        return DISC_OK;
    disc_file.name = names[overlay - 1];
    disc_file.address = overlay_start;
    disc_file.length = overlay_end - overlay_start;
    error = disc_load();
    overlay_loaded = error ? NO_OVERLAY : overlay;
    return error;
}
