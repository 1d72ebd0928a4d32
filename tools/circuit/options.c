#include "options.h"

#include <getopt.h>
#include <math.h>
#include <string.h>

#define LEAST_SCALE 1e-6
#define MOST_SCALE  1e6

static bool read_number(const char *option, const char *unit, double *value,
                        struct problem *problem)
{
    const char *rest = scan_number(optarg, value);
    if (has_doubtful_comma(optarg))
        return refuse(problem, 0,
                      "the comma in \"%s\" could mark thousands or decimals: leave it out, or use "
                      "a point",
                      optarg);
    return (rest && isfinite(*value) && (!*rest || strcmp(rest, unit) == 0)) ||
           refuse(problem, 0, "%s takes a number, not \"%.40s\"", option, optarg);
}

static bool take_option(int letter, struct import_options *options, struct problem *problem)
{
    switch (letter) {
    case 'l':
        options->line = optarg;
        return true;
    case 'r':
        options->reverse = true;
        return true;
    case 's':
        options->has_start = true;
        return read_number("--start", "m", &options->start, problem);
    case 'x':
        return read_number("--scale", "x", &options->scale, problem) &&
               ((options->scale >= LEAST_SCALE && options->scale <= MOST_SCALE) ||
                refuse(problem, 0, "--scale is %g: the limits are %g to %.0f", options->scale,
                       LEAST_SCALE, MOST_SCALE));
    default: /* getopt has said what is wrong */
        return refuse(problem, 0, "the options are --line, --reverse, --start and --scale");
    }
}

const char *read_options(int count, char **words, struct import_options *options,
                         struct problem *problem)
{
    static const struct option known[] = {{"line", required_argument, NULL, 'l'},
                                          {"reverse", no_argument, NULL, 'r'},
                                          {"start", required_argument, NULL, 's'},
                                          {"scale", required_argument, NULL, 'x'},
                                          {0}};
    *options = NO_OPTIONS;
    for (int letter; (letter = getopt_long(count, words, "", known, NULL)) != -1;)
        if (!take_option(letter, options, problem))
            return NULL;
    if (optind == count - 1)
        return words[optind];
    refuse(problem, 0, "name one file to import");
    return NULL;
}
