#include "importing.h"

#include "read/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct imported imported;

static void measure(const struct road *road)
{
    double lowest, highest;
    road_height_range(road, &lowest, &highest);
    imported.length = road->segments * SEGMENT_METRES;
    imported.height_range = highest - lowest;
    for (int i = 0; i < road->segments; i++)
        imported.steepest = fmax(imported.steepest, fabs(road->slope[i]));
}

bool import_text(const char *path, const char *text, struct import_options options)
{
    const struct file file = {path, (char *)text, strlen(text)};
    struct problem *problem = &imported.problem;
    free(imported.text);
    free(imported.report);
    imported = (struct imported){0};
    imported.text = import(&file, options, &imported.report, problem);
    if (!imported.text || !source_read(imported.text, &imported.plan, problem) ||
        !compile(&imported.plan, &imported.compiled, problem))
        return false;
    measure(&imported.compiled.road);
    return true;
}

bool read_text(const char *path, const char *text, struct survey *survey, struct problem *problem)
{
    const struct file file = {path, (char *)text, strlen(text)};
    survey_free(survey);
    return survey_read(&file, survey, problem);
}

double reported(const char *name)
{
    const char *at = strstr(imported.report, name);
    return at ? strtod(at + strlen(name), NULL) : NAN;
}

const char *import_outcome(void)
{
    static char outcome[2000];
    if (imported.length > 0)
        snprintf(outcome, sizeof outcome, "\"%s\", %s, with %.1f m of hills. %s",
                 imported.plan.name, plan_direction(&imported.plan), imported.height_range,
                 imported.report);
    else
        snprintf(outcome, sizeof outcome, "line %d: %s. %s", imported.problem.line,
                 imported.problem.cause, imported.report);
    for (char *c = outcome; (c = strchr(c, '\n'));)
        *c = ' ';
    return outcome;
}
