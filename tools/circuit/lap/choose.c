#include "choose.h"

#include "join.h"
#include "likeness.h"
#include "read/plan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Edges, racing lines and laps of one road keep this near to each other. */
#define SAME_ROAD 30 /* m */

/* Another layout is further off than this, as a root mean square. */
#define RIVAL_APART 20 /* m */

#define LENGTH_SLACK 1.05 /* for noise, which has yet to be smoothed away */
#define MOST_LISTED  200

/* Higher is more like the lap. */
enum likelihood {
    NOT_A_LAP,
    NAMED_ASIDE,
    COULD_CLOSE,
    WRONG_LENGTH,
    LIKELY
};

struct choice {
    const struct survey *survey;
    const struct lap *laps;
    int *candidate, candidates;
};

static void describe(const struct choice *choice, int i, FILE *notes)
{
    const struct trace *trace = &choice->survey->trace[i];
    if (*trace->name)
        fprintf(notes, "\"%s\", ", trace->name);
    fprintf(notes, "%.0f m", choice->laps[i].length);
    if (choice->laps[i].closure == OPEN)
        fputs(", not closed", notes);
    if (*trace->other_names)
        fprintf(notes, " (%s)", trace->other_names);
}

static void list_traces(const struct choice *choice, FILE *notes)
{
    int count = choice->survey->traces, listed = 0;
    for (int i = 0; i < count; i++)
        if (count <= MOST_LISTED || (choice->laps[i].closure == CLOSED && listed < MOST_LISTED)) {
            fprintf(notes, "%4d  ", i + 1);
            describe(choice, i, notes);
            fputc('\n', notes);
            listed++;
        }
    if (listed < count)
        fprintf(notes, "      and %d more\n", count - listed);
}

/* With no accents or capitals. */
static void plain_name(const char *name, char *plain)
{
    char whole[MAX_NAME_BYTES + 1];
    copy_name(whole, name);
    name_to_ascii(whole, plain, MAX_NAME_BYTES + 1);
    if (!plain[strspn(plain, " ?")])
        strcpy(plain, whole);
    for (; *plain; plain++)
        *plain = (char)tolower((unsigned char)*plain);
}

/* 3 for the whole name, 2 for whole words of it, 1 for any part and 0 for none. */
static int match(const char *name, const char *wanted)
{
    char plain[MAX_NAME_BYTES + 1];
    int best = 0;
    plain_name(name, plain);
    if (!*wanted || strcmp(plain, wanted) == 0)
        return *wanted ? 3 : 0;
    for (const char *at = plain; best < 2 && (at = strstr(at, wanted)); at++)
        best = 1 + ((at == plain || !isalnum((unsigned char)at[-1])) &&
                    !isalnum((unsigned char)at[strlen(wanted)]));
    return best;
}

/* Keeps the traces that score highest, if that is above 0. */
static void consider(struct choice *choice, int trace, int score, int *best)
{
    if (score > *best) {
        *best = score;
        choice->candidates = 0;
    }
    if (score == *best && score > 0)
        choice->candidate[choice->candidates++] = trace;
}

static int find_wanted(struct choice *choice, const char *wanted, struct problem *problem)
{
    char *end, plain[MAX_NAME_BYTES + 1];
    long number = strtol(wanted, &end, 10);
    if (!*end && number >= 1 && number <= choice->survey->traces)
        return (int)number - 1;
    plain_name(wanted, plain);
    for (int i = 0, best = 0; *end && i < choice->survey->traces; i++) {
        const struct trace *trace = &choice->survey->trace[i];
        consider(choice, i, (int)fmax(match(trace->name, plain), match(trace->other_names, plain)),
                 &best);
    }
    if (choice->candidates == 1)
        return choice->candidate[0];
    refuse(problem, 0, "%s \"%.40s\": give --line one of these numbers",
           choice->candidates ? "more than one line matches" : "there is no line", wanted);
    return -1;
}

static enum likelihood likelihood(const struct trace *trace, const struct lap *lap)
{
    if (lap->closure == OPEN)
        return NOT_A_LAP;
    if (is_named_aside(trace))
        return NAMED_ASIDE;
    if (lap->length < MIN_LAP / LENGTH_SLACK || lap->length > MAX_LAP * LENGTH_SLACK)
        return lap->closure == LOOSE || lap->length < MIN_LAP / 4 ? NAMED_ASIDE : WRONG_LENGTH;
    return lap->closure == LOOSE ? COULD_CLOSE : LIKELY;
}

static bool lies_along(const struct lap *lap, const struct lap *road)
{
    return measure_straying(&lap->path, &road->path).worst < SAME_ROAD;
}

static bool is_elsewhere(const struct lap *lap, const struct lap *road)
{
    return measure_straying(&lap->path, &road->path).mean_square > RIVAL_APART * RIVAL_APART;
}

/* Whether a longer trace may be the circuit, though it is too long or does not quite close. */
static bool has_rival(const struct choice *choice, const struct lap *lap)
{
    for (int i = 0; i < choice->survey->traces; i++) {
        const struct lap *other = &choice->laps[i];
        if (other->length > lap->length && !is_named_aside(&choice->survey->trace[i]) &&
            (other->closure != OPEN || other->gap < other->length / 4) && is_elsewhere(other, lap))
            return true;
    }
    return false;
}

/* Of several that follow one road, the middle one. -1 if they do not. */
static int middle_of_road(const struct choice *choice)
{
    const struct path *paths[MOST_COMPARED];
    const double no_handicap[MOST_COMPARED] = {0};
    const struct lap *laps = choice->laps;
    int count = choice->candidates < MOST_COMPARED ? choice->candidates : MOST_COMPARED;
    for (int i = 0; i < count; i++)
        paths[i] = &laps[choice->candidate[i]].path;
    int middle = choice->candidate[most_typical(paths, no_handicap, count)], apart = 0;
    for (int i = 0; i < choice->candidates; i++) {
        const struct lap *other = &laps[choice->candidate[i]];
        if (is_elsewhere(other, &laps[middle]))
            return -1;
        apart += !lies_along(other, &laps[middle]) || !lies_along(&laps[middle], other);
    }
    /* Among many laps of a session, the odd one goes through the pits. */
    return apart * 3 < choice->candidates ? middle : -1;
}

static int find_plain(struct choice *choice, struct problem *problem)
{
    const struct survey *survey = choice->survey;
    for (int i = 0, best = 0; i < survey->traces; i++)
        consider(choice, i, likelihood(&survey->trace[i], &choice->laps[i]), &best);
    int chosen = choice->candidates > 0 ? middle_of_road(choice) : -1;
    if (chosen >= 0 && !has_rival(choice, &choice->laps[chosen]))
        return chosen;
    refuse(problem, 0,
           choice->candidates ? "more than one of the %d lines could be the lap: choose one with "
                                "\"circuit import --line NUMBER\" or \"--line NAME\""
                              : "none of the %d lines closes to make a lap (--line chooses one)",
           survey->traces);
    return -1;
}

int choose_trace(const struct survey *survey, const struct lap *laps, const char *wanted,
                 FILE *notes, struct problem *problem)
{
    if (survey->traces == 1 && !wanted)
        return 0;
    struct choice choice = {survey, laps, resize(NULL, (size_t)survey->traces, sizeof(int)), 0};
    int chosen = wanted ? find_wanted(&choice, wanted, problem) : find_plain(&choice, problem);
    if (chosen < 0) {
        list_traces(&choice, notes);
    } else {
        fprintf(notes, "Took line %d of %d: ", chosen + 1, survey->traces);
        describe(&choice, chosen, notes);
        if (!wanted && choice.candidates > 1)
            fprintf(notes, ", the middle one of %d along the same road", choice.candidates);
        fputs(wanted ? ".\n" : ". --line chooses another.\n", notes);
    }
    free(choice.candidate);
    return chosen;
}
