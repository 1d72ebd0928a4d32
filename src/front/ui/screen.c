#include "screen.h"

#include <string.h>

#include "keyboard.h"
#include "memory_map.h"
#include "os.h"
#include "outing.h"
#include "sound.h"
#include "target.h"

#define SCREEN ((char *)MODE_7_START)
#define ROWS   25

#define TICKS_A_SECOND 50

BEGIN_ZERO_PAGE
static char *margin, *cursor;
static char *first_digit;
END_ZERO_PAGE

uint8_t pages_shown;

void screen_start(void)
{
    static const uint8_t hide_cursor[] = {23, 0, 10, 0x20, 0, 0, 0, 0, 0, 0};
    uint8_t i;

    for (i = 0; i < sizeof hide_cursor; ++i)
        oswrch(hide_cursor[i]);
}

void at(uint8_t column, uint8_t row)
{
    cursor = margin = SCREEN + row * COLUMNS + column;
}

void line(uint8_t row)
{
    at(0, row);
    clear(COLUMNS);
}

void clear(uint8_t columns)
{
    memset(cursor, ' ', columns);
}

void print_line(uint8_t row, const char *text)
{
    line(row);
    print(text);
}

void repeat_row(uint8_t row)
{
    at(0, row);
    memcpy(cursor + COLUMNS, cursor, COLUMNS);
}

void page(const char *heading)
{
    ++pages_shown;
    keyboard_forget();
    tune_start(NULL, 0);
    memset(SCREEN, ' ', ROWS * COLUMNS);
    if (!heading)
        return;
    print_line(0, RED BACKGROUND WHITE TALL);
    print(heading);
    at(32, 0);
    print(WHITE_DOTS "\xE6\xE6\xE6\xE6\xE6\xE6\xE6");
    repeat_row(0);
}

void hint(const char *text)
{
    print_line(HINT_ROW, BLUE BACKGROUND CYAN);
    print(text);
}

/* Teletext moves three of ASCII's characters. */
void put(char character)
{
    if (character == '#')
        character = 0x5F;
    else if (character == '_')
        character = 0x60;
    else if (character == '`')
        character = '\'';
    *cursor++ = character;
}

void print(const char *text)
{
    char character;

    while ((character = *text++) != '\0') {
        if (character == '\n')
            cursor = margin += COLUMNS;
        else
            put(character);
    }
}

static char digits[12];

static void start_digits(void)
{
    first_digit = digits + sizeof digits - 1;
}

static void prefix(char character)
{
    *--first_digit = character;
}

static void prefix_number(uint16_t number, uint8_t least_digits)
{
    for (; number || least_digits; number /= 10) {
        prefix('0' + number % 10);
        if (least_digits)
            --least_digits;
    }
}

static void print_digits(uint8_t width)
{
    uint8_t length;

    for (length = strlen(first_digit); length < width; ++length)
        put(' ');
    print(first_digit);
}

void print_padded(uint16_t number, uint8_t width)
{
    start_digits();
    prefix_number(number, 1);
    print_digits(width);
}

void print_number(uint16_t number)
{
    print_padded(number, 0);
}

void print_time(uint32_t time, uint8_t width, char sign)
{
    uint16_t minutes = time / (60 * TICKS_A_SECOND);
    uint16_t ticks = (uint16_t)time - minutes * (60 * TICKS_A_SECOND);

    start_digits();
    prefix_number(ticks % TICKS_A_SECOND * 2, 2);
    prefix('.');
    if (minutes || !sign) {
        prefix_number(ticks / TICKS_A_SECOND, 2);
        prefix(':');
        prefix_number(minutes, 1);
    } else {
        prefix_number(ticks / TICKS_A_SECOND, 1);
    }
    if (sign)
        prefix(sign);
    print_digits(width);
}

void print_lap(uint16_t time)
{
    if (time == NO_LAP_TIME)
        print("-:--.--");
    else
        print_time(time, 0, 0);
}

void draw(const uint8_t *cells, uint8_t columns, uint8_t rows)
{
    for (; rows; --rows, cells += columns, cursor += COLUMNS)
        memcpy(cursor, cells, columns);
}

void draw_art(const uint8_t *art)
{
    draw(art + 2, art[0], art[1]);
}
