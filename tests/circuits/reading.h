/* What the tests of readers share: files saved in any style, mangled, wrong or too large. */
#ifndef READING_H
#define READING_H

#include "check.h"
#include "laps.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SEEDS         200
#define MANGLED_FILES 4000
#define TEXT_BYTES    (1 << 16)

/* Where the reader under test puts its refusals. */
static struct problem problem;

static inline const char *any(const char *const *choices, size_t count)
{
    return choices[random_below((int)count)];
}

#define ANY(...)                                                                                   \
    any((const char *const[]){__VA_ARGS__}, COUNT(((const char *const[]){__VA_ARGS__})))

/* Saves a clean file again in a style chosen at random. Fields were parted by `separator`. */
static inline const char *restyle(const char *clean, char separator)
{
    static char text[TEXT_BYTES];
    const char *ending = ANY("\n", "\r\n", "\r"), *quote = separator == ',' ? ANY("", "\"") : "";
    const char *between = ANY(" ", "   ", "\t", ";", "; ", separator == ',' ? "," : ", ");
    char point = *between != ',' && random_below(2) ? ',' : '.';
    bool shout = random_below(2);
    char *to = text + sprintf(text, "%s%s%s%s", ANY("", "\uFEFF"),
                              ANY("", "My circuit, drawn in 1985", "Left over from x and y", "```"),
                              ending, quote);
    for (const char *c = clean; *c; c++) {
        if (*c == separator)
            to += sprintf(to, "%s%s%s", quote, between, quote);
        else if (*c == '\n')
            to +=
                sprintf(to, "%s%s%s%s%s%s", quote, ANY("", "", " ", " # a note, 12; or so"), ending,
                        ANY("", "", "", ending), c[1] ? ANY("", " ") : "", c[1] ? quote : "");
        else
            *to++ = *c == '.' ? point : shout ? (char)toupper(*c) : *c;
    }
    strcpy(to, ANY("", "# The end", ";;"));
    return text;
}

static inline void check_styles(const char *name, char *(*make)(void), char separator,
                                bool (*same)(const char *, const char *))
{
    bool good = true;
    unsigned seed = 0;
    while (good && ++seed <= SEEDS) {
        seed_laps(seed);
        problem = (struct problem){0, "it reads differently"};
        char *clean = make();
        good = same(clean, restyle(clean, separator));
        free(clean);
    }
    check(name, good, "seed %u, line %d: %s", seed, problem.line, problem.cause);
}

static inline void mangle(char *text)
{
    size_t size = strlen(text), at = (size_t)random_below((int)size);
    size_t gone = (size_t)fmin(random_below(6), (double)(size - at));
    char byte[2] = {(char)(1 + random_below(255))};
    const char *put = ANY(byte, byte, "", "\n", "\"", ",", ";", "-", "#", "0", "e308", "nan",
                          "auto ", "1e-320", " height ", "\nleft 360 15\n", "99999999999999999999");
    memmove(text + at + strlen(put), text + at + gone, size - at - gone + 1);
    memcpy(text + at, put, strlen(put));
    if (!random_below(20))
        text[at + 1] = 0;
}

static inline void check_mangled(const char *name, char *(*make)(void), bool (*read)(const char *))
{
    int accepted = 0, unexplained = 0;
    for (unsigned seed = 1; seed <= MANGLED_FILES; seed++) {
        char text[TEXT_BYTES];
        seed_laps(seed);
        char *clean = make();
        strcpy(text, clean);
        free(clean);
        for (int times = random_below(3); times >= 0; times--)
            mangle(text);
        problem = (struct problem){0, ""};
        if (read(text))
            accepted++;
        else
            unexplained += problem.line < 1 || !*problem.cause || strchr(problem.cause, '\n');
    }
    check(name, !unexplained && accepted > 0 && accepted < MANGLED_FILES,
          "%d accepted, %d refused with no line or cause", accepted, unexplained);
}

struct refusal {
    const char *text;
    int line;
    const char *cause;
};

static inline void check_refusals(const struct refusal *bad, size_t count, const char *kind,
                                  bool (*read)(const char *))
{
    for (; count--; bad++) {
        char name[200];
        snprintf(name, sizeof name, "a bad %s is refused: %s", kind, bad->cause);
        problem = (struct problem){0, "it was accepted"};
        check(name,
              !read(bad->text) && problem.line == bad->line && strstr(problem.cause, bad->cause),
              "line %d: %s", problem.line, problem.cause);
    }
}

/* A text of one line, then another repeated, with the count in place of its %d. */
static inline void check_limit(const char *name, const char *first, const char *line, int times,
                               bool (*read)(const char *), const char *cause)
{
    char *text = malloc(strlen(first) + (strlen(line) + 8) * (size_t)times),
         *to = stpcpy(text, first);
    for (int i = 1; i <= times; i++)
        to += sprintf(to, line, i);
    check(name, !read(text) && strstr(problem.cause, cause), "%s", problem.cause);
    free(text);
}

#endif
