#include "inks.h"

#include "liveries.h"

#include <string.h>

const struct ink inks[INKS] = {
    [INK_BODY] = {"body", "kkkk", "kkkk"},
    [INK_BODY_ODD] = {"", "kkkk", "kkkk"},
    [INK_WING] = {"wing", "kkkk", "kkkk"},
    [INK_HELMET] = {"helmet", "kkkk", "kkkk"},
    {"black", "kkkk", "kkkk"},
    {"red", "rrrr", "rrrr"},
    {"white", "####", "####"},
    {"green", "gggg", "gggg"},
    {"grey", "#k#k", "k#k#"},
    {"dark_green", "gkgk", "kgkg"},
    {"olive", "grgr", "rgrg"},
    {"brown", "rkrk", "krkr"},
    {"pink", "r#r#", "#r#r"},
    {"crowd", "#rk#", "k#gr"},
    {"windows", "kkkk", "k#kk"},
    {"bars", "rr##", "rr##"},
};

const struct ink paints[PAINTS + 1] = {
    [PAINT_WHITE] = {"white", "####", "####"}, [PAINT_RED] = {"red", "rrrr", "rrrr"},
    [PAINT_PINK] = {"pink", "r#r#", "#r#r"},   [PAINT_MAROON] = {"maroon", "rrrr", "rkrk"},
    [PAINT_HOOPS] = {"hoops", "rrrr", "####"}, [PAINTS] = {"ghost", "g#g#", "#g#g"},
};

int find_ink(const struct reader *reader, const char *word)
{
    for (int number = 0; number < INKS; number++)
        if (!strcmp(inks[number].name, word))
            return number;
    fail(reader, "%s is not an ink: docs/scenery.md lists them", word);
}

uint8_t pixel_bits(const char *pixels)
{
    uint8_t bits = 0;
    for (int x = 0; x < 4; x++) {
        char pixel = pixels[x];
        bits |= (pixel == 'r' ? 0x0F : pixel == '#' ? 0xF0 : pixel == 'g' ? 0xFF : 0) & 0x88 >> x;
    }
    return bits;
}
