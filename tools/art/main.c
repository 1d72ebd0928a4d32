/* Converts the dashboard's art from text: `art inc FILE...` prints the data for ca65, and
 * `art h FILE...` prints the pictures' names for C. */
#include "art.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_bytes(const uint8_t *bytes, int count, int stride)
{
    for (int i = 0; i < count; i++)
        printf("%s$%02X", i % 16 ? ", " : "\n        .byte ", bytes[i * stride]);
    putchar('\n');
}

/* Prints each picture's offset in the strips, as a constant in the syntax that format gives. */
static void print_names(const struct art *art, const char *format)
{
    for (int i = 0; i < art->picture_count; i++) {
        struct picture picture = art->pictures[i];
        for (char *c = picture.name; *c; c++)
            *c = (char)toupper((unsigned char)*c);
        printf(format, picture.name, picture.offset);
    }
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
    print_bytes(art->mark_lines + left, width, 1);
}

static void print_data(const struct art *art)
{
    print_names(art, "ART_%s = %d\n");
    printf("TILE_COUNT = %d\n", art->tile_count);
    printf("        .segment \"DASHBOARD\"\ndashboard:");
    print_bytes((const uint8_t *)art->backdrop, sizeof art->backdrop, 1);
    printf("        .code\nstrips:");
    print_bytes(art->strips, art->strip_bytes, 1);
    printf("tiles:                                  ; line 0 of every tile, then line 1, and on");
    for (int line = 0; line < TILE_HEIGHT; line++)
        print_bytes((const uint8_t *)art->tiles + line, art->tile_count, TILE_HEIGHT);
    print_mark_path(art);
}

int main(int argc, char **argv)
{
    static struct art art;
    if (argc < 3 || (strcmp(argv[1], "inc") && strcmp(argv[1], "h"))) {
        fputs("usage: art inc|h FILE...\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 2; i < argc; i++)
        art_read(&art, argv[i]);
    if (strcmp(argv[1], "h"))
        print_data(&art);
    else
        print_names(&art, "#define ART_%s %d\n");
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
