#include "table.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* In a file with no header, a column that stays between these could be a width. */
#define NARROWEST 1.5
#define WIDEST    30

/* A lap turns back, so a column that rises through more rows than this is not its x. */
#define MOST_RISING 20

/* Each list has a space on both sides of every word. */
static const char *const role_words[ROLES] = {" x east easting ", " y north northing ",
                                              " z h height elevation elev ele altitude alt "};
static const char other_units[] = " ft feet km mm cm mi miles yd yards px ";

/* Whether any word of a heading such as "x_m", "Height (m)" or "posX" is in a list. */
static bool has_word(const char *heading, const char *list)
{
    while (*heading) {
        char word[16] = " ";
        size_t size = 1;
        for (bool more = isalpha((unsigned char)*heading); more; heading++) {
            if (size < sizeof word - 2)
                word[size++] = (char)tolower((unsigned char)*heading);
            more = isalpha((unsigned char)heading[1]) &&
                   !(islower((unsigned char)*heading) && isupper((unsigned char)heading[1]));
        }
        word[size] = ' ';
        if (size == 1)
            heading++;
        else if (strstr(list, word))
            return true;
    }
    return false;
}

static int find_column(const struct fields *header, const char *words)
{
    for (int i = 0; i < header->count; i++)
        if (has_word(header->field[i], words))
            return i;
    return -1;
}

/* Takes a line before the numbers as the header if it names x and y. It may be a comment. */
static bool read_header(const struct lines *lines, struct table *table, struct problem *problem)
{
    struct fields header;
    char text[sizeof lines->text];
    strcpy(text, lines->text + strspn(lines->text, " \t#%/"));
    for (char *c = text; *c; c++)
        if (strchr(",;\t", *c) && c[1] == '#')
            c[1] = ' '; /* a column has been moved, and the comment mark with it */
    fields_split(&header, text);
    bool is_prose = header.separator == ' ' || strspn(lines->text, "#%/") > 0;
    int x = find_column(&header, role_words[X]), y = find_column(&header, role_words[Y]);
    if (find_column(&header, " lat latitude ") >= 0 &&
        find_column(&header, " lon lng long longitude ") >= 0 && !is_prose)
        table->degrees_line = lines->number;
    if (x < 0 || y < 0 || x == y)
        return true;
    table->has_header = true;
    table->may_be_prose = is_prose;
    table->columns = header.count;
    for (int role = 0; role < ROLES; role++) {
        int column = table->column[role] = find_column(&header, role_words[role]);
        if (column >= 0 && has_word(header.field[column], other_units))
            return refuse(problem, lines->number, "the column \"%.40s\" must be in metres",
                          header.field[column]);
    }
    return true;
}

static bool is_comment(const char *row)
{
    row += strspn(row, " \t\"");
    return strncmp(row, "# ", 2) == 0 || *row == '%' || strncmp(row, "//", 2) == 0;
}

bool next_row(struct lines *lines, struct fields *row)
{
    while (lines_next(lines)) {
        fields_split(row, lines->text);
        if (row->count > 0 && !is_comment(lines->text))
            return true;
    }
    return false;
}

/* "NaN" counts, so that a first row that holds one is refused and not taken for a title. */
static bool is_number(const struct fields *row, int column)
{
    double value;
    return column < row->count && (field_number(row->field[column], &value) ||
                                   has_word(row->field[column], " nan inf infinity "));
}

/* A table may start some columns in from the edge of its sheet, and its rows may have labels. */
static int first_number(const struct fields *row)
{
    int column = 0;
    while (column < row->count && !*row->field[column])
        column++;
    bool is_labelled = row->separator != ' ' && !is_number(row, column) &&
                       is_number(row, column + 1) && is_number(row, column + 2);
    return column + is_labelled;
}

static bool looks_like_data(const struct table *table, const struct fields *row)
{
    if (table->has_header && (is_number(row, table->column[X]) || is_number(row, table->column[Y])))
        return true;
    int first = first_number(row);
    return is_number(row, first) && is_number(row, first + 1);
}

/* Whether a line before the first good row is itself a row, with a fault, and not a title. */
static bool is_damaged_row(struct lines before, const struct fields *good)
{
    struct fields row;
    next_row(&before, &row);
    double value;
    for (int i = 0; row.count == good->count && row.separator == good->separator && i < row.count;
         i++)
        if (field_number(row.field[i], &value) && strpbrk(row.field[i], ".,"))
            return true;
    return false;
}

/* Whether a row with a label is one of a table of them, and not a title such as "Monza,2020,5793"
 * or a row with a fault in its x. */
static bool labels_continue(struct lines after, const struct fields *row)
{
    struct fields next;
    int first = first_number(row);
    return first == 0 || !*row->field[first - 1] ||
           (next_row(&after, &next) && first_number(&next) == first);
}

static bool find_data(const char *text, struct table *table, struct problem *problem)
{
    struct lines lines, last_title = {0};
    struct fields row;
    if (!lines_start(&lines, text, problem))
        return false;
    for (table->data = lines; lines_next(&lines); table->data = lines) {
        fields_split(&row, lines.text);
        bool is_row = row.count > 0 && !is_comment(lines.text);
        if (is_row && looks_like_data(table, &row) &&
            (table->has_header || labels_continue(lines, &row))) {
            if (table->has_header && (!table->may_be_prose || table->columns == row.count))
                return true;
            bool follows_degrees = last_title.number + 1 == table->degrees_line;
            if (follows_degrees)
                return refuse(problem, table->degrees_line, IN_DEGREES);
            table->has_header = false;
            table->column[HEIGHT] = -1;
            table->columns = row.count;
            table->column[X] = first_number(&row);
            if (last_title.rest && is_damaged_row(last_title, &row))
                table->data = last_title;
            return true;
        }
        if (is_row)
            last_title = table->data;
        /* A comment that happens to mention x and y must not displace a true header. */
        if ((is_row || !table->has_header) && !read_header(&lines, table, problem))
            return false;
    }
    return refuse(problem, 1, "there are no rows with numbers for both x and y");
}

/* With no header: x and y come first, after any row numbers, distances or times, and a height is
 * told from widths by its values. */
static bool guess_columns(struct table *table, struct problem *problem)
{
    struct lines lines = table->data;
    struct fields row;
    bool numeric[MAX_FIELDS] = {false}, unlike_width[MAX_FIELDS] = {false};
    bool counts = true, rises = true;
    int first_line = 0, numeric_columns = 0, rows = 0;
    for (double last = NAN, value; next_row(&lines, &row); rows++) {
        first_line = first_line ? first_line : lines.number;
        for (int i = 0; i < row.count; i++) {
            if (!field_number(row.field[i], &value))
                continue;
            numeric_columns += !numeric[i];
            numeric[i] = true;
            unlike_width[i] |= value < NARROWEST || value > WIDEST;
            if (i == table->column[X]) {
                counts &= isnan(last) || value == last + 1;
                rises &= isnan(last) || value > last;
                last = value;
            }
        }
    }
    bool numbered =
        table->columns > table->column[X] + 2 && (counts || (rises && rows > MOST_RISING));
    table->column[X] += numbered;
    table->column[Y] = table->column[X] + 1;
    int extras = numeric_columns - numbered - 2, heights = 0;
    for (int i = table->column[Y] + 1; i < table->columns; i++)
        if (unlike_width[i] || (numeric[i] && extras == 1)) {
            table->column[HEIGHT] = i;
            heights++;
        }
    if (heights > 1 || (heights == 0 && extras > 2))
        return refuse(problem, first_line,
                      "it is not clear which of these %d columns is the height: add a header "
                      "line, such as x,y,width_right,width_left,height",
                      table->columns);
    return true;
}

static bool is_empty_column(const struct table *table, int column)
{
    struct lines lines = table->data;
    struct fields row;
    while (next_row(&lines, &row))
        if (column < row.count && *row.field[column])
            return false;
    return true;
}

bool table_find(const char *text, struct table *table, struct problem *problem)
{
    *table = (struct table){.column = {-1, -1, -1}};
    if (!find_data(text, table, problem) || (!table->has_header && !guess_columns(table, problem)))
        return false;
    if (table->column[HEIGHT] >= 0 && is_empty_column(table, table->column[HEIGHT]))
        table->column[HEIGHT] = -1;
    return true;
}
