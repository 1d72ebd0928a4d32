/* Turns a picture drawn as text into MODE 7 cells: teletext <picture.txt >picture.teletext
 *
 * Each character is one dot: `.` for none, or the initial of a colour. Three lines make a row of
 * cells, each two dots wide. Teletext spends a cell on every change of colour, so an empty cell
 * must come before one. A capital as a row's first character is the row's background, and takes its
 * first two cells. Empty lines and lines that start with # are skipped.
 *
 * The output is the number of columns, the number of rows, and the cells. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_COLUMNS = 40,
    MAX_ROWS = 25,
    FIRST_DOTS_COLOUR = 0x91,
    NEW_BACKGROUND = 0x9D,
    EMPTY_CELL = 0xA0
};

static const char colours[] = "rgybmcw", backgrounds[] = "RGYBMCW";
static const uint8_t dot_bits[3][2] = {{0x01, 0x02}, {0x04, 0x08}, {0x10, 0x40}};

static char lines[3][2 * MAX_COLUMNS + 3];
static uint8_t cells[MAX_ROWS][MAX_COLUMNS];
static int line_number, columns, rows;

static void fail(const char *why)
{
    fprintf(stderr, "teletext: near line %d: %s\n", line_number, why);
    exit(EXIT_FAILURE);
}

static int read_dots(char *line)
{
    while (fgets(line, sizeof lines[0], stdin)) {
        int length = (int)strcspn(line, "\r\n");
        line_number++;
        if (!length || line[0] == '#')
            continue;
        if (!columns)
            columns = length / 2;
        if (length != 2 * columns || columns > MAX_COLUMNS)
            fail("lines must be of one even length, at most 80");
        return 1;
    }
    return 0;
}

/* Returns the cell's dots, and their colour's control code through `colour` if there are any. */
static uint8_t read_cell(int column, uint8_t *colour)
{
    uint8_t cell = EMPTY_CELL;

    for (int dot = 0; dot < 6; dot++) {
        char letter = lines[dot / 2][2 * column + dot % 2];
        const char *found = strchr(colours, letter);
        if (letter == '.')
            continue;
        if (!found)
            fail("not a colour");
        uint8_t code = (uint8_t)(FIRST_DOTS_COLOUR + (found - colours));
        if (cell != EMPTY_CELL && code != *colour)
            fail("two colours in one cell");
        *colour = code;
        cell |= dot_bits[dot / 2][dot % 2];
    }
    return cell;
}

static void convert_row(uint8_t *row)
{
    const char *background = strchr(backgrounds, lines[0][0]);
    uint8_t colour = 0;
    int column = 0;

    if (background) {
        row[column++] = (uint8_t)(FIRST_DOTS_COLOUR + (background - backgrounds));
        row[column++] = NEW_BACKGROUND;
    }
    for (; column < columns; column++) {
        uint8_t before = colour;
        row[column] = read_cell(column, &colour);
        if (colour == before)
            continue;
        if (!column || row[column - 1] != EMPTY_CELL)
            fail("no empty cell before a change of colour");
        row[column - 1] = colour;
    }
}

int main(void)
{
    while (read_dots(lines[0])) {
        if (!read_dots(lines[1]) || !read_dots(lines[2]) || rows == MAX_ROWS)
            fail("a picture is up to 25 rows of three lines");
        convert_row(cells[rows++]);
    }
    putchar(columns);
    putchar(rows);
    for (int row = 0; row < rows; row++)
        fwrite(cells[row], 1, (size_t)columns, stdout);
    return EXIT_SUCCESS;
}
