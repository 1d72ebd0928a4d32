#include "csv.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* An earlier one wins unless a later one has a clear lead, so that a comma is a decimal mark, and a
 * space part of a note, if anything else separates the fields. */
#define SEPARATORS  ";|\t ,"
#define CLEAR_LEAD  1.5
#define SAMPLE_ROWS 500

static bool is_spreadsheet_error(const char *c)
{
    size_t size = strspn(c + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(c, "#N/A", 4) == 0 || (size >= 3 && (c[size + 1] == '!' || c[size + 1] == '?'));
}

const char *comment_text(const char *line)
{
    const char *mark = line + strspn(line, " \t\"");
    bool is_quoted = mark > line && mark[-1] == '"';
    bool is_hash = *mark == '#' && !is_spreadsheet_error(mark) && (!is_quoted || mark[1] == ' ');
    if (is_hash || *mark == '%' || strncmp(mark, "//", 2) == 0)
        return mark + strspn(mark, "#%/");
    return NULL;
}

/* The # of "Lap #", "Turn #1" or "#DIV/0!" starts no comment. */
static bool starts_comment(const char *c, char separator)
{
    return *c == '#' && !is_spreadsheet_error(c) && !isdigit((unsigned char)c[1]) &&
           (c[1] != separator || separator == ' ');
}

/* Between spaces, a unit in brackets stays with its heading. */
static bool ends_field(const char *c, char separator)
{
    if (separator != ' ')
        return *c == separator;
    if (*c != ' ' && *c != '\t')
        return false;
    c += strspn(c, " \t");
    return *c != '(' && *c != '[';
}

/* Within quotes, "" is one quote. Returns what follows them. */
static const char *copy_quoted(const char *from, char **to)
{
    for (from++; *from && (*from != '"' || *++from == '"'); from++)
        if (!isspace((unsigned char)*from) || from[-1] != '"')
            *(*to)++ = *from;
    return from;
}

void row_split(struct row *row, const char *line, char separator)
{
    char *to = row->text;
    for (row->count = row->cells = 0; row->cells < MAX_FIELDS; line++) {
        char *field = row->field[row->cells++] = to;
        line += strspn(line, separator == '\t' ? " " : " \t");
        if (*line == '"')
            line = copy_quoted(line, &to);
        while (*line && !ends_field(line, separator) && !starts_comment(line, separator))
            *to++ = *line++;
        while (to > field && isspace((unsigned char)to[-1]))
            to--;
        if (to > field)
            row->count = row->cells;
        *to++ = 0;
        if (!*line || *line == '#')
            break;
    }
}

const char *row_field(const struct row *row, int column)
{
    return column >= 0 && column < row->count ? row->field[column] : "";
}

bool csv_next(struct csv *csv, struct row *row)
{
    while (lines_next(&csv->lines)) {
        const char *line = csv->lines.text;
        row_split(row, line, csv->separator);
        if (row->count > 0 && line[strspn(line, SEPARATORS)] && !comment_text(line))
            return true;
    }
    return false;
}

/* How many rows have two numbers or more. Spaces do not part a row that has commas to spare. */
static int count_numeric_rows(struct csv csv)
{
    struct row row = {0};
    int total = 0;
    for (int rows = 0; rows < SAMPLE_ROWS && csv_next(&csv, &row); rows++) {
        int numbers = 0;
        bool has_commas = false;
        for (int i = 0; i < row.count; i++) {
            double value;
            if (field_number(row.field[i], &value) || field_degrees(row.field[i], &value))
                numbers++;
            else
                has_commas |= strchr(row.field[i], ',') != NULL;
        }
        total += numbers >= 2 && !(has_commas && csv.separator == ' ');
    }
    return total;
}

bool csv_open(struct csv *csv, const char *text, struct problem *problem)
{
    if (!lines_start(&csv->lines, text, problem))
        return false;
    char best = ',';
    int most = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        csv->separator = *separator;
        int rows = count_numeric_rows(*csv);
        if (rows > most * CLEAR_LEAD) {
            most = rows;
            best = *separator;
        }
    }
    csv->separator = best;
    return true;
}

/* Spaces and apostrophes can only group digits. So can a point or comma that the other follows. */
static bool groups_thousands(const char *field, const char *mark)
{
    return mark > field && isdigit((unsigned char)mark[-1]) && strchr(" '.,", *mark) &&
           strspn(mark + 1, "0123456789") == 3 && (strchr(" '", *mark) || strpbrk(mark + 1, ".,"));
}

bool field_number(const char *field, double *value)
{
    char plain[MAX_LINE_BYTES + 1], *to = plain;
    for (const char *c = field + strspn(field, " "); *c; c++)
        if (!groups_thousands(field, c))
            *to++ = *c;
    *to = 0;
    const char *rest = scan_number(plain, value);
    return rest && (!*rest || strcmp(rest + strspn(rest, " "), "m") == 0);
}

/* Moves past a compass point, if there is one. Returns whether it is south or west. */
static bool take_hemisphere(const char **at)
{
    int letter = toupper((unsigned char)**at);
    if (letter && strchr("NSEW", letter))
        *at += 1 + strspn(*at + 1, " ");
    return letter == 'S' || letter == 'W';
}

bool field_degrees(const char *field, double *value)
{
    bool is_negative = take_hemisphere(&field);
    is_negative |= *field == '-';
    double part, parts_a_degree = 1;
    *value = 0;
    do {
        field = scan_number(field, &part);
        if (!field || (parts_a_degree > 1 && part >= 60))
            return false;
        *value += fabs(part) / parts_a_degree;
        parts_a_degree *= 60;
        field += strspn(field, " '\"\u00B0\u00BA\u2019\u2032\u2033");
    } while (isdigit((unsigned char)*field) && part == floor(part) && parts_a_degree <= 3600);
    if (take_hemisphere(&field) || is_negative)
        *value = -*value;
    return !*field;
}
