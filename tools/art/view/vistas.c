#include "vistas.h"

#include "inks.h"
#include "words.h"

#include <string.h>
#include <unistd.h>

struct vista {
    uint8_t sky_colours[SKY_BANDS];
    uint8_t rows[VISTA_ROWS][SKYLINE_COLUMNS];
};

static void copy_skyline(struct vista *vista, const struct look *look)
{
    memcpy(vista->sky_colours, look->sky_colours, SKY_BANDS);
    memset(vista->rows, look->sky_ink, sizeof vista->rows);
    for (int row = 0; row < SKYLINE_ROWS; row++)
        for (int column = 0; column < SKYLINE_COLUMNS; column++)
            vista->rows[VISTA_ROWS - SKYLINE_ROWS + row][column] =
                look->tiles[row][look->columns[0][column]];
}

/* The sky keeps the colour number that the look gave it, since the look's shapes rely on that. */
static void read_vista(struct vista *vista, const char *path, const struct look *look)
{
    struct reader reader;
    open_reader(&reader, path);
    find_word(&reader, next_line(&reader), (const char *const[]){"sky", NULL});
    for (int band = 0; band < SKY_BANDS; band++)
        vista->sky_colours[band] = read_colour(&reader);
    for (int row = 0; row < VISTA_ROWS; row++) {
        end_line(&reader);
        char pixels[SKYLINE_COLUMNS * 4];
        memcpy(
            pixels,
            pixel_row(&reader, next_line(&reader), sizeof pixels, look->sky_ink ? ".kr#" : ".r#g"),
            sizeof pixels);
        for (size_t x = 0; x < sizeof pixels; x++)
            if (pixels[x] == '.')
                pixels[x] = look->sky_ink ? 'g' : 'k';
        for (int column = 0; column < SKYLINE_COLUMNS; column++)
            vista->rows[row][column] = pixel_bits(pixels + 4 * column);
    }
    if (next_word() || next_line(&reader))
        fail(&reader, "a vista ends after %d rows", VISTA_ROWS);
    fclose(reader.file);
}

static void print_column(const struct vista *vista, int column, uint8_t above)
{
    uint8_t bytes[VISTA_ROWS];
    int count = 0, changes = 0;
    for (int row = 0; row < VISTA_ROWS; above = vista->rows[row++][column]) {
        if (vista->rows[row][column] == above)
            continue;
        changes |= 1 << row;
        bytes[count++] = vista->rows[row][column];
    }
    printf(".byte %d, %d", changes & 0xFF, changes >> 8);
    for (int i = 0; i < count; i++)
        printf(", %d", bytes[i]);
    putchar('\n');
}

static void print_vista(const char *folder, const struct look_text *text)
{
    struct vista vista;
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s.art", folder, text->name);
    if (access(path, F_OK))
        copy_skyline(&vista, &text->look);
    else
        read_vista(&vista, path, &text->look);

    printf("vista_of_%s:\n", text->name);
    for (int band = 0; band < SKY_BANDS; band++)
        printf(".byte %d\n", vista.sky_colours[band]);
    for (int column = SKYLINE_COLUMNS - 1; column >= 0; column--)
        print_column(&vista, column, text->look.sky_ink);
}

void print_vistas(const char *folder, const struct look_text *looks, int count)
{
    for (int number = 0; number < count; number++)
        print_vista(folder, &looks[number]);
    for (int high = 0; high < 2; high++) {
        printf("vistas_%s:\n", high ? "high" : "low");
        for (int number = 0; number < count; number++)
            printf(".byte %cvista_of_%s\n", high ? '>' : '<', looks[number].name);
    }
}
