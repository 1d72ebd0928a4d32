/* Converts the dashboard's art from text, for ca65: `art inc FILE...` prints the backdrop and the
 * pictures, `art names FILE...` the pictures' numbers, and `art font FILE` packs its pictures as
 * characters. */
#include "art.h"

#include <ctype.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHARACTER_LINES 6

static void print_bytes(const uint8_t *bytes, int count)
{
    for (int i = 0; i < count; i++)
        printf("%s$%02X", i % 16 ? ", " : "\n        .byte ", bytes[i]);
    putchar('\n');
}

/* Prints each picture's offset in the strips. */
static void print_names(const struct art *art)
{
    for (int i = 0; i < art->picture_count; i++) {
        struct picture picture = art->pictures[i];
        for (char *c = picture.name; *c; c++)
            *c = (char)toupper((unsigned char)*c);
        printf("ART_%s = %d\n", picture.name, picture.offset);
    }
}

/* Characters go in pairs. Each line of a pair is a byte, with the first in bits 0-2 and the second
 * in bits 3-5. */
static void print_font(const struct art *art)
{
    uint8_t font[MAX_STRIP_BYTES / 2][CHARACTER_LINES] = {0};
    for (int i = 0; i < art->picture_count; i++) {
        const uint8_t *tile = art->tiles[art->strips[i] & ~END_OF_STRIP];
        int stray = art->strip_bytes != art->picture_count;
        for (int line = 0; line < TILE_HEIGHT; line++) {
            stray |= tile[line] & (line < CHARACTER_LINES ? 0x1F : 0xFF);
            if (line < CHARACTER_LINES)
                font[i / 2][line] |= (uint8_t)(tile[line] >> 5 << i % 2 * 3);
        }
        if (stray)
            errx(EXIT_FAILURE, "%s: characters are white, and 3 pixels by %d lines in one cell",
                 art->pictures[i].name, CHARACTER_LINES);
    }
    print_bytes((const uint8_t *)font, (art->picture_count + 1) / 2 * CHARACTER_LINES);
}

static void print_mark_path(const struct art *art)
{
    int left = 0;
    while (left < ART_WIDTH && !art->mark_lines[left])
        left++;
    int width = 0;
    while (left + width < ART_WIDTH && art->mark_lines[left + width])
        width++;
    printf("MARK_PATH_LEFT = %d\nMARK_PATH_WIDTH = %d\nmark_path:", left, width);
    print_bytes(art->mark_lines + left, width);
}

static void print_data(const struct art *art)
{
    printf("TILE_COUNT = %d\n", art->tile_count);
    printf("        .segment \"DASHBOARD\"\ndashboard:");
    print_bytes((const uint8_t *)art->backdrop, sizeof art->backdrop);
    printf("        .code\nstrips:");
    print_bytes(art->strips, art->strip_bytes);
    printf("tiles:");
    print_bytes((const uint8_t *)art->tiles, art->tile_count * TILE_HEIGHT);
    print_mark_path(art);
}

int main(int argc, char **argv)
{
    static struct art art;
    void (*print)(const struct art *) = argc < 3                    ? NULL
                                        : !strcmp(argv[1], "inc")   ? print_data
                                        : !strcmp(argv[1], "names") ? print_names
                                        : !strcmp(argv[1], "font")  ? print_font
                                                                    : NULL;
    if (!print) {
        fputs("usage: art inc|names|font FILE...\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 2; i < argc; i++)
        art_read(&art, argv[i]);
    print(&art);
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
