/* What every host test shares. Each check prints `ok NAME` or `FAIL NAME: why`, and main ends with
 * `return check_status();`. */
#ifndef CHECK_H
#define CHECK_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

static int check_failures;

/* `why` is a printf format, used on failure. Returns `passed`. */
__attribute__((format(printf, 3, 4))) static inline bool check(const char *name, bool passed,
                                                               const char *why, ...)
{
    if (passed) {
        printf("ok %s\n", name);
    } else {
        va_list arguments;
        va_start(arguments, why);
        printf("FAIL %s: ", name);
        vprintf(why, arguments);
        putchar('\n');
        va_end(arguments);
        check_failures++;
    }
    fflush(stdout); /* a sanitizer may end the program in the next test */
    return passed;
}

static inline bool check_equal(const char *name, long got, long expected)
{
    return check(name, got == expected, "got %ld, expected %ld", got, expected);
}

static inline bool check_between(const char *name, double got, double least, double most)
{
    return check(name, got >= least && got <= most, "got %g, expected %g to %g", got, least, most);
}

static inline int check_status(void)
{
    return check_failures != 0;
}

#endif
