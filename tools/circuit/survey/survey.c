#include "survey.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_COORDINATE 2e7 /* m: room for any map grid */
#define TRACES_A_BLOCK 100

struct trace *survey_add_trace(struct survey *survey, int line, struct problem *problem)
{
    if (survey->traces > 0 && survey->trace[survey->traces - 1].path.points == 0)
        survey->traces--;
    if (survey->traces == MAX_TRACES) {
        refuse(problem, line, "over the limit of %d lines of points", MAX_TRACES);
        return NULL;
    }
    if (survey->traces % TRACES_A_BLOCK == 0)
        survey->trace =
            resize(survey->trace, (size_t)survey->traces + TRACES_A_BLOCK, sizeof *survey->trace);
    survey->trace[survey->traces] = (struct trace){.parts = 1};
    return &survey->trace[survey->traces++];
}

static bool check_degrees(struct point point, struct problem *problem)
{
    if (!(fabs(point.y) <= 90))
        return refuse_at(
            problem, point,
            "the latitude is %.10g: it must be in degrees from -90 to 90. Are latitude "
            "and longitude swapped, or is this a map grid?",
            point.y);
    return (point.x >= -180 && point.x <= 360) ||
           refuse_at(problem, point,
                     "the longitude is %.10g: it must be in degrees from -180 to 180", point.x);
}

static bool check_metres(struct point point, struct problem *problem)
{
    bool x_fits = fabs(point.x) <= MAX_COORDINATE;
    return (x_fits && fabs(point.y) <= MAX_COORDINATE) ||
           refuse_at(problem, point, "%s is %g: the limit is %.0f m either way", x_fits ? "y" : "x",
                     x_fits ? point.y : point.x, MAX_COORDINATE);
}

bool survey_add_point(struct survey *survey, struct point point, struct problem *problem)
{
    if (++survey->points > MAX_POINTS)
        return refuse_at(problem, point, "over the limit of %d points", MAX_POINTS);
    if (!(survey->in_degrees ? check_degrees : check_metres)(point, problem))
        return false;
    if (!survey->in_degrees || point.x != 0 || point.y != 0)
        path_add(&survey->trace[survey->traces - 1].path, point);
    return true;
}

void survey_free(struct survey *survey)
{
    for (int i = 0; i < survey->traces; i++)
        path_free(&survey->trace[i].path);
    free(survey->trace);
    *survey = (struct survey){0};
}

/* How many bytes of a space or a control code start the text. */
static int blank_size(const unsigned char *text)
{
    if (text[0] == 0xC2 && text[1] >= 0x80 && text[1] <= 0xA0)
        return 2;
    return text[0] <= ' ' || text[0] == 0x7F;
}

void copy_name(char *name, const char *text)
{
    char spaced[2 * MAX_NAME_BYTES];
    size_t size = 0;
    while (*text && size < sizeof spaced - 1) {
        int blank = blank_size((const unsigned char *)text);
        if (!blank)
            spaced[size++] = *text;
        else if (size > 0 && spaced[size - 1] != ' ')
            spaced[size++] = ' ';
        text += blank ? blank : 1;
    }
    spaced[size] = 0;

    /* As the circuit file's reader will see it, which makes curly quotes plain. */
    struct lines lines = {.rest = spaced};
    lines_next(&lines);
    const char *plain = lines.text + strspn(lines.text, " ");
    size = strnlen(plain, MAX_NAME_BYTES);
    while (size > 0 && ((plain[size] & 0xC0) == 0x80 || plain[size - 1] == ' '))
        size--;
    memcpy(name, plain, size);
    name[size] = 0;
}
