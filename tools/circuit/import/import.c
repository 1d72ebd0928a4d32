#include "import.h"

#include "fit.h"
#include "grid.h"
#include "lap/choose.h"
#include "lap/globe.h"
#include "lap/heights.h"
#include "lap/join.h"
#include "name.h"
#include "profile.h"

#include <stdlib.h>

/* A lap may be this much outside the limits, since the fit can stretch it. */
#define LENGTH_SLACK 1.02

/* The lengths that a suggested scale gives. A short lap needs room for its corners to open. */
#define SCALED_UP   1500 /* m */
#define SCALED_DOWN 7200

/* A log that starts further than this from the lap says nothing of where the start line is. */
#define PIT_DISTANCE 80 /* m */

struct job {
    struct import_options options;
    struct survey survey;
    struct lap *laps;
    int *false_heights; /* in each trace */
    struct curve curve;
    bool has_heights;
    FILE *notes;
    struct problem *problem;
};

/* Games often have y for the height. */
static bool check_upright(const struct job *job, const struct path *path)
{
    struct point extent = path_extent(path);
    double narrow = fmin(extent.x, extent.y), wide = fmax(extent.x, extent.y);
    if (!job->survey.in_degrees && extent.height > 2 * narrow && narrow < wide / 4)
        return refuse(job->problem, path->point[0].line,
                      "column %d is read as the height, but varies by %.0f m: add or correct a "
                      "header, with x and y level and z the height",
                      job->survey.height_column, extent.height);
    return true;
}

static bool find_laps(struct job *job)
{
    struct survey *survey = &job->survey;
    if (survey->in_degrees)
        project(survey);
    join_traces(survey);
    job->laps = resize(NULL, (size_t)survey->traces, sizeof *job->laps);
    job->false_heights = resize(NULL, (size_t)survey->traces, sizeof *job->false_heights);
    bool is_upright = true;
    for (int i = 0; i < survey->traces; i++) {
        struct path *path = &survey->trace[i].path;
        job->false_heights[i] =
            forget_unknown_heights(path, survey->in_degrees, job->options.scale);
        is_upright &= check_upright(job, path);
        path_scale(path, job->options.scale);
        job->false_heights[i] += forget_spikes(path);
        job->laps[i] = find_lap(path);
    }
    return is_upright;
}

/* To two figures, up or down. */
static double round_scale(double scale, double (*way)(double))
{
    double unit = pow(10, floor(log10(scale)) - 1);
    return way(scale / unit) * unit;
}

static bool check_length(const struct job *job, const struct lap *lap, double length, double slack)
{
    if (length >= MIN_LAP / slack && length <= MAX_LAP * slack)
        return true;
    double unscaled = length / job->options.scale;
    double scale = length < MIN_LAP ? round_scale(SCALED_UP / unscaled, ceil)
                                    : round_scale(SCALED_DOWN / unscaled, floor);
    return refuse(job->problem, lap->end.line,
                  "the lap is %.*f m long: the limits are %d to %d m. Importing with --scale %g "
                  "would make it %.0f m (from %g to %g is within the limits)",
                  length < 10 ? 2 : 0, length, MIN_LAP, MAX_LAP, scale, scale * unscaled,
                  round_scale(MIN_LAP / unscaled, ceil), round_scale(MAX_LAP / unscaled, floor));
}

static bool check_height_column(const struct job *job, const struct lap *lap)
{
    double range = path_extent(&lap->path).height;
    return job->survey.in_degrees || range <= lap->length * MAX_GRADIENT ||
           refuse(job->problem, lap->start.line,
                  "column %d is read as the height, but varies by %.0f m in a lap of %.0f m: add "
                  "or correct a header, with x and y level and z the height in metres",
                  job->survey.height_column, range, lap->length);
}

static void note_tidying(const struct job *job, int chosen)
{
    const struct lap *lap = &job->laps[chosen];
    struct point stray = lap->strays.first;
    if (job->survey.trace[chosen].parts > 1)
        fprintf(job->notes, "Joined %d parts.\n", job->survey.trace[chosen].parts);
    if (lap->laps_driven > 1.1)
        fprintf(job->notes, "Made one lap from %.1f laps' worth of points.\n", lap->laps_driven);
    if (lap->strays.count)
        fprintf(job->notes, "Left out %d stray point%s, from %s %d.\n", lap->strays.count,
                lap->strays.count > 1 ? "s" : "", stray.number ? "point" : "line",
                stray.number ? stray.number : stray.line);
    if (!job->has_heights)
        fputs("Found no heights, so the lap is level.\n", job->notes);
    else if (job->false_heights[chosen])
        fprintf(job->notes, "Took %d of the heights to mean \"unknown\".\n",
                job->false_heights[chosen]);
}

static bool place_start(struct job *job, const struct lap *lap)
{
    struct curve *curve = &job->curve;
    struct point first = {.x = lap->start.x - curve->origin.x, .y = lap->start.y - curve->origin.y};
    curve_start_at(curve, nearest_point(curve->point, curve->samples, first));
    if (!job->options.has_start) {
        place_grid(curve, point_distance(first, curve->point[0]) < PIT_DISTANCE, job->notes);
        return true;
    }
    if (fabs(job->options.start) > curve->length * LENGTH_SLACK)
        return refuse(job->problem, 0, "--start is %g m, but the lap is only %.0f m long",
                      job->options.start, curve->length);
    curve_start_at(curve, (int)lround(job->options.start / curve->length * curve->samples));
    if (!is_grid_straight(curve))
        fputs("The grid behind that start line is in a bend.\n", job->notes);
    return true;
}

static void note_fit(const struct job *job, const struct lap *lap, const struct fit *fit)
{
    FILE *out = job->notes;
    fprintf(out, "Fitted to a centreline of %d points.\n", lap->path.points);
    fprintf(out, "survey_length_m %.0f\n", fit->survey_length);
    fprintf(out, "length_m %.0f\n", fit->road_length);
    fprintf(out, "length_error_percent %.2f\n", 100 * (fit->road_length / fit->survey_length - 1));
    fprintf(out, "max_offset_m %.1f\n", fit->worst_offset);
    fprintf(out, "mean_offset_m %.1f\n", fit->mean_offset);
    if (job->has_heights && job->survey.height_column)
        fprintf(out, "height_column %d\n", job->survey.height_column);
    if (job->has_heights)
        fprintf(out, "max_height_error_m %.1f\n", fit->worst_height_error);
}

static char *import_lap(struct job *job, int chosen, const char *path)
{
    struct lap *lap = &job->laps[chosen];
    if (!check_lap(lap, job->problem))
        return NULL;
    if (job->options.reverse) {
        path_rotate(&lap->path, 1);
        path_reverse(&lap->path);
    }
    job->has_heights = fill_heights(&lap->path);
    /* Noise adds length, so only a lap far outside the limits is refused before smoothing. */
    if (!check_length(job, lap, lap->length, 1.5) || !check_height_column(job, lap))
        return NULL;
    smooth_survey(&job->curve, &lap->path);
    if (!check_length(job, lap, job->curve.length, LENGTH_SLACK))
        return NULL;
    note_tidying(job, chosen);
    if (job->has_heights)
        smooth_heights(&job->curve, job->survey.in_degrees);
    if (!place_start(job, lap))
        return NULL;
    char name[MAX_NAME_BYTES + 1];
    name_circuit(name, job->survey.trace[chosen].name, job->survey.name, path);
    struct fit fit;
    char *text = fit_circuit(&lap->path, &job->curve, job->has_heights, name, &fit, job->problem);
    if (text)
        note_fit(job, lap, &fit);
    return text;
}

static char *import_survey(struct job *job, const char *path)
{
    int chosen = find_laps(job) ? choose_trace(&job->survey, job->laps, job->options.line,
                                               job->notes, job->problem)
                                : -1;
    long said = ftell(job->notes);
    char *text = chosen >= 0 ? import_lap(job, chosen, path) : NULL;
    if (!text)
        fseek(job->notes, said, SEEK_SET); /* which line it was still matters, and the rest not */
    if (!text && chosen >= 0 && *job->survey.trace[chosen].place) {
        struct problem why = *job->problem;
        refuse(job->problem, 0, "%s: %s", job->survey.trace[chosen].place, why.cause);
    }
    for (int i = 0; i < job->survey.traces; i++)
        path_free(&job->laps[i].path);
    free(job->laps);
    free(job->false_heights);
    return text;
}

char *import(const struct file *file, struct import_options options, char **report,
             struct problem *problem)
{
    size_t size;
    struct job job = {
        .options = options, .notes = open_memstream(report, &size), .problem = problem};
    if (!job.notes)
        abort();
    char *text = survey_read(file, &job.survey, problem) ? import_survey(&job, file->path) : NULL;
    survey_free(&job.survey);
    fclose(job.notes);
    return text;
}
