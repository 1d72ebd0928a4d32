#include "sprites.h"

#include "inks.h"
#include "words.h"

#include <string.h>

static void shift_row(uint8_t *bytes, const char *row, int columns, enum plane plane)
{
    for (int shift = 0; shift < 4; shift++) {
        char pixels[WIDEST_SPRITE + 3];
        memset(pixels, '.', sizeof pixels);
        memcpy(pixels + shift, row, strlen(row));
        for (char *pixel = pixels; pixel < pixels + sizeof pixels; pixel++) {
            if (plane == PLANE_KEEP)
                *pixel = *pixel == '.' ? 'g' : 'k';
            else if (*pixel == 'p')
                *pixel = plane == PLANE_RED ? 'r' : '#';
        }
        for (int column = 0; column < columns; column++)
            *bytes++ = pixel_bits(pixels + 4 * column);
    }
}

/* Returns where the row starts in the planes. Rows that look the same are stored once. */
static int store_row(const struct reader *reader, struct sprites *sprites, const char *row,
                     int columns)
{
    uint8_t planes[PLANES][WIDEST_SPRITE + 3];
    size_t length = 4 * (size_t)columns;
    for (int plane = 0; plane < PLANES; plane++)
        shift_row(planes[plane], row, columns, plane);

    int start = 0;
    for (; start + (int)length <= sprites->plane_bytes; start += 4) {
        int same = 0;
        while (same < PLANES && !memcmp(sprites->planes[same] + start, planes[same], length))
            same++;
        if (same == PLANES)
            return start;
    }
    start = sprites->plane_bytes;
    if (start + length > sizeof sprites->planes[0])
        fail(reader, "the sprites have too many different rows");
    for (int plane = 0; plane < PLANES; plane++)
        memcpy(sprites->planes[plane] + start, planes[plane], length);
    sprites->plane_bytes += (int)length;
    return start;
}

char *read_sprite(struct reader *reader, struct sprites *sprites)
{
    static const char *const parts[] = {"body", "wing", "helmet", NULL};
    static const uint8_t part_inks[] = {INK_BODY, INK_WING, INK_HELMET};
    int number = sprites->count++;
    if (number == MAX_SPRITES)
        fail(reader, "there are more than %d sprites", MAX_SPRITES);
    int width = read_number(reader, 1, WIDEST_SPRITE), columns = (width + 6) / 4;
    int largest = read_number(reader, sprites->largest + 1, LARGEST_SPRITE);
    while (sprites->largest < largest)
        sprites->of_size[++sprites->largest] = (uint8_t)number;
    sprites->columns[number] = (uint8_t)columns;
    sprites->half_width[number] = (uint8_t)(width / 2);

    int line = sprites->first_line[number];
    char *word;
    for (; (word = next_line(reader)) && !is_heading(word); line++) {
        int start = store_row(reader, sprites, pixel_row(reader, word, width, ".kr#p"), columns);
        int ink = part_inks[find_word(reader, next_word(), parts)];
        if (line == sizeof sprites->lines)
            fail(reader, "the sprites have too many lines");
        sprites->lines[line] = (uint8_t)(start + (ink == INK_BODY ? ink + line % 2 : ink));
    }
    sprites->first_line[number + 1] = (uint8_t)line;
    return word;
}
