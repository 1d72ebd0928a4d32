#include "layout.h"

#include "survey/words.h"
#include "values.h"

#include <string.h>

/* A header may come below this many rows that only look like points, in a logger's preamble. */
#define MOST_FALSE_ROWS 3
#define MOST_PREAMBLE   1000 /* lines */

/* Between a header and its points: units, sources and the like. */
#define MOST_SUBHEADINGS 4

/* A heading has at most this many words between spaces, before its unit. More are a title's. */
#define MOST_HEADING_WORDS 2

/* "NaN" counts, so that a first row that holds one is refused and not taken for a title. */
static bool is_number(const struct row *row, int column)
{
    const char *field = row_field(row, column);
    double value;
    return field_number(field, &value) ||
           (count_words(field) == 1 && count_listed(field, " nan inf infinity "));
}

/* A table may start some columns in from the edge of its sheet, and its rows may have labels. */
static int first_number(const struct row *row)
{
    int column = 0;
    while (column < row->count && !*row->field[column])
        column++;
    return column +
           (!is_number(row, column) && is_number(row, column + 1) && is_number(row, column + 2));
}

static bool looks_like_point(const struct row *row)
{
    return is_number(row, first_number(row)) && is_number(row, first_number(row) + 1);
}

static bool has_numbers(const struct row *row)
{
    for (int i = 0; i < row->count; i++)
        if (is_number(row, i))
            return true;
    return false;
}

/* Returns whether the line may as well be prose: it is a comment, or only spaces part its words.
 * A header that was typed above the rows need not have their separator. */
static bool split_header(const struct csv *csv, struct row *header)
{
    const char *comment = comment_text(csv->lines.text),
               *line = comment ? comment : csv->lines.text;
    char text[sizeof csv->lines.text], separator = csv->separator;
    strcpy(text, line);
    for (char *c = text; *c; c++)
        if (*c == separator && separator != ' ' && c[1] == '#')
            c[1] = ' '; /* a column has been moved, and the comment mark with it */
    row_split(header, text, separator);
    for (const char *other = ",;\t "; header->cells == 1 && *other; other++)
        row_split(header, text, separator = *other);
    return comment || separator == ' ';
}

static bool has_pair(const struct layout *layout, enum role x, enum role y)
{
    return layout->column[x].index >= 0 && layout->column[y].index >= 0;
}

static bool has_place(const struct layout *layout, const struct row *row)
{
    double value;
    return is_number(row, layout->column[X].index) || is_number(row, layout->column[Y].index) ||
           field_degrees(row_field(row, layout->column[LATITUDE].index), &value) ||
           field_degrees(row_field(row, layout->column[LONGITUDE].index), &value);
}

/* Takes the line just read as the header, if it names a place and rows of numbers follow it. */
static bool take_header(struct csv csv, struct row *header, struct layout *layout)
{
    struct row row = {0};
    bool may_be_prose = split_header(&csv, header);
    bool is_mostly_names = 2 * read_headings(header, layout->column) >= header->count;
    may_be_prose &= !is_mostly_names || comment_text(csv.lines.text);
    if (has_numbers(header) || !(has_pair(layout, X, Y) || has_pair(layout, LONGITUDE, LATITUDE)))
        return false;
    layout->columns = header->cells;
    for (int skipped = 0; skipped <= MOST_SUBHEADINGS; skipped++) {
        layout->data = csv;
        if (!csv_next(&csv, &row))
            return false;
        if (has_place(layout, &row) || has_numbers(&row))
            return !may_be_prose || row.count == header->count || row.cells == header->cells;
        read_units(&row, layout->column);
    }
    return false;
}

/* The last header above the points. A comment that mentions x and y displaces no true header. */
static bool find_header(struct csv csv, struct layout *layout)
{
    struct row row = {0};
    struct csv found = csv;
    for (int points = 0;
         points <= MOST_FALSE_ROWS && csv.lines.number < MOST_PREAMBLE && lines_next(&csv.lines);) {
        bool is_comment = comment_text(csv.lines.text);
        struct layout tried;
        row_split(&row, csv.lines.text, csv.separator);
        if (!is_comment && layout->has_header && has_place(layout, &row))
            break;
        points += !is_comment && looks_like_point(&row);
        if ((!is_comment || !layout->has_header || comment_text(found.lines.text)) &&
            take_header(csv, &row, &tried)) {
            found = csv;
            layout->has_header = take_header(found, &row, layout);
        }
    }
    if (!layout->has_header)
        return false;

    /* Beside degrees, an x and a y that do not span a circuit are something else, such as g. */
    split_header(&found, &row);
    layout->in_degrees = has_pair(layout, LONGITUDE, LATITUDE) &&
                         !(has_pair(layout, X, Y) && spans_a_circuit(layout));
    if (layout->in_degrees && has_pair(layout, X, Y) &&
        height_besides_z(&row).index != layout->column[HEIGHT].index)
        layout->column[HEIGHT] = height_besides_z(&row);
    if (layout->in_degrees) {
        layout->column[X] = layout->column[LONGITUDE];
        layout->column[Y] = layout->column[LATITUDE];
    }
    return true;
}

static bool is_prose(const char *heading)
{
    int words = 0;
    for (const char *c = heading; *c && *c != '(' && *c != '['; c++)
        words += *c != ' ' && (c == heading || c[-1] == ' ');
    return words > MOST_HEADING_WORDS;
}

/* Whether the line just read is meant to name the columns of a row, and is no title or comment. */
static bool is_meant_as_header(const struct csv *csv, const struct row *point)
{
    struct row header = {0};
    struct column columns[ROLES];
    const char *comment = comment_text(csv->lines.text);
    bool may_be_prose = split_header(csv, &header), has_prose = false, has_blank = false;
    if (header.count < 2 || has_numbers(&header))
        return false;
    for (int i = 0; i < header.count; i++) {
        has_prose |= is_prose(header.field[i]);
        has_blank |= !*header.field[i] && *row_field(point, i) && i > 0;
    }
    bool matches = header.count >= point->count && header.count <= point->cells && !has_blank;
    bool has_name = read_headings(&header, columns) > 0;
    if (comment)
        return matches && !strchr(comment + strspn(comment, " "), ' ');
    if (may_be_prose)
        return matches && csv->separator == ' ';
    return has_name || (matches && (!has_prose || header.count > 2));
}

/* Whether a row with a label is one of a table of them, and not a title such as "Monza,2020,5793"
 * or a row with a fault in its x. */
static bool labels_continue(struct csv after, const struct row *row)
{
    struct row next = {0};
    int first = first_number(row);
    return first == 0 || !*row->field[first - 1] ||
           (csv_next(&after, &next) && first_number(&next) == first);
}

/* Whether a row above the first good one is a point too, with a fault, and not a title. */
static bool is_damaged_point(const struct row *row, const struct row *good)
{
    double value;
    for (int i = 0; row->count == good->count && i < row->count; i++)
        if (field_number(row->field[i], &value) && strpbrk(row->field[i], ".,"))
            return true;
    return false;
}

/* Looks over what is above the first point of a table in which no header was understood. */
static bool check_titles(struct csv csv, const struct row *point, int point_line,
                         struct layout *layout, struct problem *problem)
{
    struct row row = {0};
    for (struct csv before = csv; lines_next(&csv.lines) && csv.lines.number < point_line;
         before = csv) {
        if (is_meant_as_header(&csv, point))
            return refuse(problem, csv.lines.number,
                          "the header \"%.60s\" does not say where the points are: name two "
                          "columns x and y, easting and northing, or latitude and longitude. If "
                          "this line is a title, remove it",
                          csv.lines.text);
        row_split(&row, csv.lines.text, csv.separator);
        if (csv.lines.number == point_line - 1 && !comment_text(csv.lines.text) &&
            is_damaged_point(&row, point))
            layout->data = before;
    }
    return true;
}

/* With a header that was not understood, the numbers may be anywhere in the row. */
static bool refuse_pointless(struct csv csv, struct layout *layout, struct problem *problem)
{
    struct csv start = csv;
    struct row row = {0};
    while (csv.lines.number < MOST_PREAMBLE && csv_next(&csv, &row))
        if (has_numbers(&row))
            return check_titles(start, &row, csv.lines.number, layout, problem) &&
                   refuse(problem, csv.lines.number,
                          "there are no rows with numbers for both x and y");
    return refuse(problem, 1, "there are no rows with numbers for both x and y");
}

bool find_layout(const char *text, struct layout *layout, struct problem *problem)
{
    struct csv start;
    struct row row = {0};
    *layout = (struct layout){0};
    if (!csv_open(&start, text, problem))
        return false;
    if (find_header(start, layout))
        return layout->in_degrees || recognise_degrees(layout, problem);

    struct csv csv = start;
    do {
        layout->data = csv;
        if (!csv_next(&csv, &row) || csv.lines.number > MOST_PREAMBLE)
            return refuse_pointless(start, layout, problem);
    } while (!looks_like_point(&row) || !labels_continue(csv, &row));
    layout->columns = row.count;
    return check_titles(start, &row, csv.lines.number, layout, problem) &&
           guess_columns(layout, first_number(&row), problem) && recognise_degrees(layout, problem);
}
