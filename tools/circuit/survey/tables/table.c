#include "table.h"

#include "layout.h"
#include "survey/words.h"

#include <math.h>
#include <string.h>
#include <strings.h>

/* What loggers and spreadsheets write for a value that they do not have. */
static const char no_value[] = " nan na n a null none nil unknown ";

/* Evidence of what a comma means in this file. */
struct commas {
    bool decimal, absent;
    int doubtful_line;
};

struct table {
    struct layout layout;
    struct commas commas;
    struct row row;
    int line;
    struct problem *problem;
};

static void note_commas(struct commas *commas, const char *field, int line)
{
    if (!strchr(field, ','))
        commas->absent = true;
    else if (!strchr(field, '.') && !has_doubtful_comma(field))
        commas->decimal = true;
    else if (!strchr(field, '.') && !commas->doubtful_line)
        commas->doubtful_line = line;
}

static const char *field_of(const struct table *table, enum role role)
{
    return row_field(&table->row, table->layout.column[role].index);
}

static bool is_missing(const char *field)
{
    return !strpbrk(field, "0123456789") && count_listed(field, no_value) == count_words(field);
}

static bool read_value(struct table *table, enum role role, double *value)
{
    static const char *const names[][3] = {{"x", "y", "the height"},
                                           {"the longitude", "the latitude", "the height"}};
    const struct column *column = &table->layout.column[role];
    const char *field = field_of(table, role), *name = names[table->layout.in_degrees][role];
    bool is_angle = table->layout.in_degrees && role != HEIGHT;
    if (!*field)
        return refuse(table->problem, table->line, "%s is missing", name);
    if (!(is_angle ? field_degrees : field_number)(field, value))
        return refuse(table->problem, table->line, "%s should be a number, not \"%.40s\"", name,
                      field);
    *value *= column->unit;

    /* Some loggers give the hemisphere a column of its own. */
    const char *next = row_field(&table->row, column->index + 1);
    if (is_angle && strcasecmp(next, role == X ? "W" : "S") == 0)
        *value = -fabs(*value);
    if (!is_angle)
        note_commas(&table->commas, field, table->line);
    return true;
}

static bool read_row(struct table *table, struct survey *survey)
{
    const struct layout *layout = &table->layout;
    struct point point = {.height = NAN, .line = table->line};
    if (table->row.count > layout->columns)
        return refuse(table->problem, table->line, "this row has %d columns, where %s has %d",
                      table->row.count, layout->has_header ? "the header" : "the first",
                      layout->columns);
    /* A logger with no fix still writes its other channels. */
    if (is_missing(field_of(table, X)) && is_missing(field_of(table, Y)) &&
        (layout->in_degrees || (!*field_of(table, X) && !*field_of(table, Y))))
        return true;
    if (!read_value(table, X, &point.x) || !read_value(table, Y, &point.y))
        return false;
    if (!is_missing(field_of(table, HEIGHT))) {
        if (!read_value(table, HEIGHT, &point.height))
            return false;
        survey->height_column = layout->column[HEIGHT].index + 1;
    }
    return survey_add_point(survey, point, table->problem);
}

bool read_table(const char *text, size_t size, struct survey *survey, struct problem *problem)
{
    struct table table = {.problem = problem};
    if (strlen(text) != size)
        return refuse(problem, 1, "the file is UTF-16 or not text at all: save it as UTF-8 text");
    if (!find_layout(text, &table.layout, problem) || !survey_add_trace(survey, 1, problem))
        return false;
    survey->in_degrees = table.layout.in_degrees;
    for (struct csv csv = table.layout.data; csv_next(&csv, &table.row);) {
        table.line = csv.lines.number;
        if (!read_row(&table, survey))
            return false;
    }
    if (table.commas.doubtful_line && table.commas.absent && !table.commas.decimal)
        return refuse(problem, table.commas.doubtful_line,
                      "the comma here could mark thousands or decimals: save the numbers without "
                      "thousands marks, or with decimal points");
    return survey->trace->path.points > 0 ||
           refuse(problem, table.line, "no row has a position: did the logger have a fix?");
}
