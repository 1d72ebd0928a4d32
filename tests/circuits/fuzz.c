/* libFuzzer's entry to everything between a file's bytes and the fit, for `make fuzz-import`. The
 * fit is too slow to fuzz this way, so its place is taken by a check of what it would be given. */
#include "import/fit.h"
#include "import/import.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

char *fit_circuit(const struct path *lap, struct curve *curve, bool has_heights, const char *name,
                  struct fit *fit, struct problem *problem)
{
    char copy[MAX_NAME_BYTES + 1];
    (void)has_heights;
    assert(lap->points >= 4 && curve->samples > 100 && curve->samples <= MAX_SAMPLES);
    for (int i = 0; i <= curve->samples; i++)
        assert(isfinite(curve->point[i].x + curve->point[i].y + curve->point[i].height +
                        curve->heading[i]));
    assert(clean_name(strcpy(copy, name), 0, problem) && strcmp(copy, name) == 0);
    *fit = (struct fit){.survey_length = 1};
    return strdup("");
}

/* The size chooses the options, so that every input is also a file that the tool can be run on. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct import_options options[] = {{.scale = 1},
                                                    {.scale = 1, .line = "2"},
                                                    {.scale = 1, .reverse = true},
                                                    {.scale = 3, .line = "ring"},
                                                    {.scale = 1, .has_start = true, .start = -400}};
    struct file file = {"fuzz", calloc(size + 1, 1), size};
    struct problem problem = {0, ""};
    char *report;
    memcpy(file.bytes, data, size);
    char *text =
        import(&file, options[size % (sizeof options / sizeof *options)], &report, &problem);
    assert(text || *problem.cause);
    free(text);
    free(report);
    free(file.bytes);
    return 0;
}
