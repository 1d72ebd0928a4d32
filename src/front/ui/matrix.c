#include "matrix.h"

#include <string.h>

/* Of an internal key number. */
#define ROW    0xF0
#define COLUMN 0x0F

uint8_t find_rectangle(const uint8_t *keys, uint8_t count, uint8_t *corners)
{
    uint8_t i, j;

    for (i = 0; i < count; ++i) {
        for (j = 0; j < i; ++j) {
            uint8_t one = keys[i], opposite = keys[j], apart = one ^ opposite;

            if (!(one & ROW) || !(opposite & ROW) || !(apart & ROW) || !(apart & COLUMN))
                continue;
            corners[0] = one;
            corners[1] = one ^ (apart & COLUMN);
            corners[2] = one ^ (apart & ROW);
            corners[3] = opposite;
            if (memchr(keys, corners[1], count) && memchr(keys, corners[2], count))
                return 1;
        }
    }
    return 0;
}
