#include "name.h"

#include "survey/formats.h"
#include "survey/words.h"

#include <stdio.h>
#include <string.h>

static const char empty_words[] =
    " untitled unnamed new my path polygon line linestring route track tracks trk lap laps session "
    "centre center centreline centerline racing left right inner outer edge active current log "
    "places layer map measure stdin t z ";

/* Documents are often named after their files. */
static void copy_stem(char *name, const char *text, bool is_file)
{
    char stem[MAX_LINE_BYTES];
    const char *dot = is_file || is_survey_name(text) ? strrchr(text, '.') : NULL;
    snprintf(stem, sizeof stem, "%.*s", (int)(dot ? dot - text : MAX_LINE_BYTES), text);
    copy_name(name, stem);
}

void name_circuit(char *name, const char *line, const char *document, const char *path)
{
    const char *slash = strrchr(path, '/'), *choices[] = {line, document, slash ? slash + 1 : path};
    struct problem unused;
    for (int any_will_do = 0; any_will_do < 2; any_will_do++)
        for (int i = 0; i < 3; i++) {
            copy_stem(name, choices[i], i == 2);
            if (clean_name(name, 0, &unused) &&
                (any_will_do || count_listed(name, empty_words) < count_words(name)))
                return;
        }
    strcpy(name, "Imported");
}
