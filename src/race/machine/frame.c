#include "frame.h"

#include "outing.h"
#include "picture.h"
#include "video.h"

BEGIN_ONCE
/* The first picture goes in the buffer that does not hold this code. */
void frames_start(void)
{
    picture_project();
    picture_paint();
    video_start();
}
END_ONCE

void wait_for_tick(void)
{
    wait_for_frame();
    fields_simulated += FIELDS_PER_TICK;
}

uint8_t another_tick(void)
{
    uint8_t spare_fields = fields_due - fields_simulated;

    spare_fields -= FIELDS_PER_TICK;
    if (spare_fields & 0x80 || outing.end)
        return 0;
    fields_simulated += FIELDS_PER_TICK;
    return 1;
}
