/* Reads the text files of assets/art. docs/cockpit.md describes their format. */
#include "art.h"

#include <string.h>

#define MAX_GROUP 20 /* pictures side by side */

/* Colour 3 is changing, then green, changing again, and yellow. All change on the last two
 * lines. */
#define LAST_GREEN_LINE   7
#define FIRST_YELLOW_LINE 12
#define LAST_COLOUR_LINE  45

/* A picture while it is being read. */
struct canvas {
    char name[MAX_NAME_LENGTH + 1];
    int columns;
    uint8_t cells[ART_ROWS][ART_COLUMNS][TILE_HEIGHT];
};

static int is_heading(const char *word)
{
    return !strcmp(word, "backdrop") || !strcmp(word, "pictures");
}

/* The bits of a byte that is all one colour, on a line of the dashboard. */
static uint8_t colour_bits(const struct reader *reader, char pixel, int line)
{
    if (!strchr(".or#gy", pixel))
        fail(reader, "'%c' is not a colour: use . r # g y or o", pixel);
    if (pixel == '.' || pixel == 'o')
        return 0x00;
    if (line > LAST_COLOUR_LINE)
        fail(reader, "only black can be shown below line %d", LAST_COLOUR_LINE);
    if (pixel == 'g' && (!line || line > LAST_GREEN_LINE))
        fail(reader, "green cannot be shown outside lines 1 to %d", LAST_GREEN_LINE);
    if (pixel == 'y' && line < FIRST_YELLOW_LINE)
        fail(reader, "yellow cannot be shown above line %d", FIRST_YELLOW_LINE);
    return pixel == 'r' ? 0x0F : pixel == '#' ? 0xF0 : 0xFF;
}

/* Paints line y of a canvas whose top is on a line of the dashboard. */
static void paint_line(const struct reader *reader, struct canvas *canvas, const char *pixels,
                       int top, int y)
{
    int width = (int)strlen(pixels);
    if (top + y >= ART_HEIGHT)
        fail(reader, "%s goes below the dashboard's %d lines", canvas->name, ART_HEIGHT);
    if (width % TILE_WIDTH || width > ART_WIDTH)
        fail(reader, "%s is %d pixels wide: use a multiple of %d, up to %d", canvas->name, width,
             TILE_WIDTH, ART_WIDTH);
    if (!canvas->columns)
        canvas->columns = width / TILE_WIDTH;
    if (width != canvas->columns * TILE_WIDTH)
        fail(reader, "%s needs %d pixels here, not %d", canvas->name, canvas->columns * TILE_WIDTH,
             width);
    for (int x = 0; x < width; x++)
        canvas->cells[y / TILE_HEIGHT][x / TILE_WIDTH][y % TILE_HEIGHT] |=
            colour_bits(reader, pixels[x], top + y) & 0x88 >> x % TILE_WIDTH;
}

/* Both readers return the first word after their block. */
static char *read_backdrop(struct reader *reader, struct art *art)
{
    struct canvas canvas = {.name = "the backdrop", .columns = ART_COLUMNS};
    char *word;
    int y = 0;
    for (; (word = next_line(reader)) && !is_heading(word); y++) {
        paint_line(reader, &canvas, word, 0, y);
        for (const char *mark = word; (mark = strchr(mark, 'o')); mark++)
            art->mark_lines[mark - word] = (uint8_t)y;
    }
    if (y != ART_HEIGHT)
        fail(reader, "the backdrop has %d lines, not %d", y, ART_HEIGHT);
    memcpy(art->backdrop, canvas.cells, sizeof art->backdrop);
    return word;
}

/* Tiles that look the same are stored once. */
static int tile_number(const struct reader *reader, struct art *art, const uint8_t *tile)
{
    for (int number = 0; number < art->tile_count; number++)
        if (!memcmp(art->tiles[number], tile, TILE_HEIGHT))
            return number;
    if (art->tile_count == MAX_TILES)
        fail(reader, "the pictures need more than %d different tiles", MAX_TILES);
    memcpy(art->tiles[art->tile_count], tile, TILE_HEIGHT);
    return art->tile_count++;
}

static void add_picture(const struct reader *reader, struct art *art, const struct canvas *canvas,
                        int rows)
{
    if (art->strip_bytes + rows * canvas->columns > MAX_STRIP_BYTES)
        fail(reader, "the pictures cover more than %d cells", MAX_STRIP_BYTES);
    for (int other = 0; other < art->picture_count; other++)
        if (!strcmp(art->pictures[other].name, canvas->name))
            fail(reader, "there are two pictures called %s", canvas->name);
    struct picture *picture = &art->pictures[art->picture_count++];
    strcpy(picture->name, canvas->name);
    picture->offset = art->strip_bytes;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < canvas->columns; column++)
            art->strips[art->strip_bytes++] =
                (uint8_t)tile_number(reader, art, canvas->cells[row][column]);
        art->strips[art->strip_bytes - 1] |= END_OF_STRIP;
    }
}

/* Reads the names that end a heading into group, and returns how many there are. */
static int read_names(const struct reader *reader, struct canvas *group)
{
    int count = 0;
    for (const char *name; (name = next_word()); count++) {
        if (count == MAX_GROUP)
            fail(reader, "there are more than %d pictures side by side", MAX_GROUP);
        copy_name(reader, group[count].name, name);
    }
    return count;
}

static char *read_pictures(struct reader *reader, struct art *art)
{
    struct canvas group[MAX_GROUP] = {0};
    const char *row = next_word();
    if (!row || row[0] < '0' || row[0] >= '0' + ART_ROWS || row[1])
        fail(reader, "pictures needs a row from 0 to %d, and then names", ART_ROWS - 1);
    int top = (row[0] - '0') * TILE_HEIGHT;
    int count = read_names(reader, group);

    char *word;
    int y = 0;
    for (; (word = next_line(reader)) && !is_heading(word); y++) {
        int painted = 0;
        for (; word && painted < count; word = next_word())
            paint_line(reader, &group[painted++], word, top, y);
        if (word || painted < count)
            fail(reader, "the line needs a run of pixels for each of %d pictures", count);
    }
    if (!y || y % TILE_HEIGHT)
        fail(reader, "the pictures have %d lines: use a multiple of %d", y, TILE_HEIGHT);
    for (int picture = 0; picture < count; picture++)
        add_picture(reader, art, &group[picture], y / TILE_HEIGHT);
    return word;
}

void art_read(struct art *art, const char *path)
{
    struct reader reader;
    open_reader(&reader, path);
    const char *word = next_line(&reader);
    while (word) {
        if (!is_heading(word))
            fail(&reader, "expected backdrop or pictures");
        word = strcmp(word, "backdrop") ? read_pictures(&reader, art) : read_backdrop(&reader, art);
    }
    fclose(reader.file);
}
