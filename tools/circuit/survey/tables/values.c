#include "values.h"

#include <math.h>

/* In a file with no header, a column that stays between these could be a width. */
#define NARROWEST 1.5
#define WIDEST    30

/* A lap turns back, so a column that rises through more rows than this is not its x. */
#define MOST_RISING 20

/* No lap is as narrow as this many metres or kilometres, or as wide as this many degrees. */
#define MOST_DEGREES 0.15
#define LEAST_SPAN   100 /* m */

struct range {
    double least, most;
};

static int first_line(const struct layout *layout)
{
    struct csv csv = layout->data;
    struct row row = {0};
    csv_next(&csv, &row);
    return csv.lines.number;
}

bool guess_columns(struct layout *layout, int first_number, struct problem *problem)
{
    struct csv csv = layout->data;
    struct row row = {0};
    bool numeric[MAX_FIELDS] = {false}, unlike_width[MAX_FIELDS] = {false};
    bool counts = true, rises = true;
    int numeric_columns = 0, rows = 0;
    for (double last = NAN, value; csv_next(&csv, &row); rows++) {
        for (int i = 0; i < row.count; i++) {
            if (!field_number(row.field[i], &value))
                continue;
            numeric_columns += !numeric[i];
            numeric[i] = true;
            unlike_width[i] |= value < NARROWEST || value > WIDEST;
            if (i == first_number) {
                counts &= isnan(last) || value == last + 1;
                rises &= isnan(last) || value > last;
                last = value;
            }
        }
    }
    bool numbered = layout->columns > first_number + 2 && (counts || (rises && rows > MOST_RISING));
    int x = first_number + numbered, extras = numeric_columns - numbered - 2, heights = 0;
    layout->column[X] = (struct column){x, 1};
    layout->column[Y] = (struct column){x + 1, 1};
    layout->column[HEIGHT] = (struct column){-1, 1};
    for (int i = x + 2; i < layout->columns; i++)
        if (unlike_width[i] || (numeric[i] && extras == 1)) {
            layout->column[HEIGHT].index = i;
            heights++;
        }
    if (heights > 1 || (heights == 0 && extras > 2))
        return refuse(problem, first_line(layout),
                      "it is not clear which of these %d columns is the height: add a header "
                      "line, such as x,y,width_right,width_left,height",
                      layout->columns);
    return true;
}

/* Returns whether x or y spans more than `enough`, as soon as one does. A row of two zeros is no
 * evidence, since loggers write that for "no fix". */
static bool find_ranges(const struct layout *layout, double enough, struct range *range)
{
    struct csv csv = layout->data;
    struct row row = {0};
    range[X] = range[Y] = (struct range){INFINITY, -INFINITY};
    while (csv_next(&csv, &row)) {
        double value[2];
        if (!field_number(row_field(&row, layout->column[X].index), &value[X]) ||
            !field_number(row_field(&row, layout->column[Y].index), &value[Y]) ||
            (value[X] == 0 && value[Y] == 0))
            continue;
        for (int role = X; role <= Y; role++) {
            range[role].least = fmin(range[role].least, value[role] * layout->column[role].unit);
            range[role].most = fmax(range[role].most, value[role] * layout->column[role].unit);
            if (range[role].most - range[role].least > enough)
                return true;
        }
    }
    return false;
}

bool spans_a_circuit(const struct layout *layout)
{
    struct range range[2];
    return find_ranges(layout, LEAST_SPAN, range);
}

bool recognise_degrees(struct layout *layout, struct problem *problem)
{
    struct range range[2];
    if (find_ranges(layout, MOST_DEGREES, range) || range[X].most <= range[X].least ||
        fmax(fabs(range[X].most), fabs(range[Y].most)) > 360)
        return true;
    bool x_is_longitude = fabs(range[X].most) > 90, y_is_longitude = fabs(range[Y].most) > 90;
    if (!layout->has_header && !x_is_longitude && !y_is_longitude)
        return refuse(problem, first_line(layout),
                      "the points are latitudes and longitudes, but nothing says which is which: "
                      "add a header line, such as latitude,longitude");
    if (y_is_longitude) {
        struct column latitude = layout->column[X];
        layout->column[X] = layout->column[Y];
        layout->column[Y] = latitude;
    }
    layout->in_degrees = true;
    return true;
}
