#include "looks.h"

#include "inks.h"
#include "words.h"

#include <string.h>

#define SKYLINE_WIDTH (SKYLINE_COLUMNS * 4)

/* In the order of the BBC's numbers. */
static const char *const colours[] = {"black",   "red",  "green", "yellow", "blue",
                                      "magenta", "cyan", "white", NULL};

/* Moves to the next line, which must start with this word. */
static void expect(struct reader *reader, const char *word)
{
    end_line(reader);
    find_word(reader, next_line(reader), (const char *const[]){word, NULL});
}

uint8_t read_colour(const struct reader *reader)
{
    return (uint8_t)find_word(reader, next_word(), colours);
}

static uint8_t read_ink(const struct reader *reader)
{
    return pixel_bits(pixel_row(reader, next_word(), 4, "kr#g"));
}

/* Columns that look the same share a tile. */
static void cut_tiles(const struct reader *reader, struct look *look,
                      char rows[SKYLINE_ROWS][SKYLINE_WIDTH + 2])
{
    uint8_t tiles[2 * SKYLINE_COLUMNS][SKYLINE_ROWS];
    int count = 0;
    for (int x = 0; x < SKYLINE_WIDTH; x += 2) {
        for (int row = 0; row < SKYLINE_ROWS; row++)
            tiles[count][row] = pixel_bits(rows[row] + x);
        int tile = 0;
        while (memcmp(tiles[tile], tiles[count], SKYLINE_ROWS))
            tile++;
        count += tile == count;
        look->columns[x / 2 % 2][x / 4] = (uint8_t)tile;
    }
    if (count > SKYLINE_TILES)
        fail(reader, "the skyline has %d different runs of four pixels, and there is room for %d",
             count, SKYLINE_TILES);
    for (int tile = 0; tile < count; tile++)
        for (int row = 0; row < SKYLINE_ROWS; row++)
            look->tiles[row][tile] = tiles[tile][row];
    look->columns[0][SKYLINE_COLUMNS] = look->columns[1][SKYLINE_COLUMNS] = SKYLINE_END;
}

/* The sky takes the colour number of black if the skyline has green, and otherwise of green. */
static void read_skyline(struct reader *reader, struct look *look)
{
    char rows[SKYLINE_ROWS][SKYLINE_WIDTH + 2];
    for (int row = 0; row < SKYLINE_ROWS; row++) {
        memcpy(rows[row], pixel_row(reader, next_line(reader), SKYLINE_WIDTH, ".kr#g"),
               SKYLINE_WIDTH);
        memcpy(rows[row] + SKYLINE_WIDTH, rows[row], 2);
    }
    char *pixels = (char *)rows, sky = memchr(pixels, 'g', sizeof rows) ? 'k' : 'g';
    if (memchr(pixels, sky, sizeof rows))
        fail(reader, "a skyline can have k or g, but not both");
    for (size_t i = 0; i < sizeof rows; i++)
        if (pixels[i] == '.')
            pixels[i] = sky;
    look->sky_ink = pixel_bits((char[]){sky, sky, sky, sky});
    cut_tiles(reader, look, rows);
}

char *read_look(struct reader *reader, struct look_text *text)
{
    struct look *look = &text->look;

    copy_name(reader, text->name, next_word());
    expect(reader, "sky");
    for (int band = 0; band < SKY_BANDS; band++)
        look->sky_colours[band] = read_colour(reader);
    expect(reader, "ground");
    look->ground_colour = read_colour(reader);
    for (int band = 0; band < 2; band++) {
        expect(reader, "band");
        look->ground_inks[band] = read_ink(reader);
        look->ground_inks[band + 2] = read_ink(reader);
    }
    expect(reader, "barrier");
    look->barrier_ink = read_ink(reader);
    expect(reader, "set_back");
    look->set_back = (uint8_t)read_number(reader, 1, 3);
    expect(reader, "landmark");
    copy_name(reader, text->landmark, next_word());
    expect(reader, "fill");
    text->percent_filled = read_number(reader, 0, 100);
    for (int filler = 0; filler < LOOK_FILLERS; filler++)
        copy_name(reader, text->fillers[filler], next_word());
    expect(reader, "skyline");
    read_skyline(reader, look);
    return next_line(reader);
}
