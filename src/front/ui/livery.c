#include "livery.h"

#include "liveries.h"
#include "screen.h"

void print_livery(uint8_t driver)
{
    /* Teletext has no pink or maroon, and one colour to a cell. */
    static const char patches[PAINTS][3] = {WHITE_DOTS "\xAF", RED_DOTS "\xAF", MAGENTA_DOTS "\xAF",
                                            RED_DOTS "\xA9", WHITE_DOTS "\xA3"};

    print(patches[BODY_PAINT(driver)]);
}
