#include "source.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define FORMAT_VERSION 1
#define SEPARATORS     " \t;,:=|"

struct quantity {
    const char *what, *unit;
    double least, most;
    const char *const *spellings; /* of the unit, which may follow the number */
};

static const char *const metres[] = {"m", "metres", "meters", NULL};
static const char *const degrees[] = {"\u00B0", "\u00BA", "deg", "degrees", NULL};
static const char *const no_unit[] = {NULL};

static const struct quantity length = {"length", " m", 1, MAX_LAP, metres};
static const struct quantity angle = {"angle", " degrees", 0.01, 360, degrees};
static const struct quantity radius = {"radius", " m", MIN_RADIUS, 100000, metres};
static const struct quantity height = {"height", " m", -MAX_HEIGHT, MAX_HEIGHT, metres};
static const struct quantity distance = {"distance", " m", 0, MAX_LAP, metres};
static const struct quantity version = {"version", "", 1, 9999, no_unit};

/* A place in the line being read. */
struct cursor {
    const char *at;
    int line;
    struct problem *problem;
    /* How a spreadsheet saved the line, if one did. */
    bool quotes_words, commas_separate;
};

static struct cursor start_line(const struct lines *lines, struct problem *problem)
{
    const char *start = lines->text + strspn(lines->text, SEPARATORS);
    const char *gap = start + strcspn(start, SEPARATORS);
    return (struct cursor){start, lines->number, problem, .quotes_words = *start == '"',
                           .commas_separate = gap[0] == ',' && gap[1] != ' '};
}

static bool at_end(struct cursor *cursor)
{
    cursor->at += strspn(cursor->at, SEPARATORS);
    return !*cursor->at || *cursor->at == '#' || strncmp(cursor->at, "//", 2) == 0;
}

static bool ends_word(char c)
{
    return strchr(SEPARATORS "#/\"", c) != NULL; /* also finds the terminating zero */
}

/* How much of the word at the cursor a message should quote. */
static int word_size(const struct cursor *cursor)
{
    return (int)fmin(strcspn(cursor->at, " \t;"), 40);
}

static bool take_word(struct cursor *cursor, const char *word)
{
    size_t size = strlen(word);
    if (at_end(cursor))
        return false;
    bool quoted = cursor->quotes_words && *cursor->at == '"';
    const char *start = cursor->at + quoted;
    if (strncasecmp(start, word, size) != 0 ||
        (quoted ? start[size] != '"' : !ends_word(start[size])))
        return false;
    cursor->at = start + size + quoted;
    return true;
}

/* Reads a number that may be in quotes, and returns what follows it, or NULL. */
static const char *scan_value(const struct cursor *cursor, double *value)
{
    if (*cursor->at == '"') {
        const char *end = scan_number(cursor->at + 1, value);
        return end && *end == '"' ? end + 1 : NULL;
    }
    char cell[MAX_LINE_BYTES + 1]; /* ends at a comma, unless that could be a decimal mark */
    sprintf(cell, "%.*s", (int)strcspn(cursor->at, cursor->commas_separate ? "," : ""), cursor->at);
    const char *end = scan_number(cell, value);
    return end ? cursor->at + (end - cell) : NULL;
}

static bool take_number(struct cursor *cursor, const struct quantity *quantity, double *value)
{
    if (at_end(cursor))
        return refuse(cursor->problem, cursor->line, "the %s is missing", quantity->what);
    bool quoted = *cursor->at == '"';
    if ((quoted || !cursor->commas_separate) && has_doubtful_comma(cursor->at + quoted))
        return refuse(cursor->problem, cursor->line,
                      "the comma in \"%.*s\" could mark thousands or decimals: leave it out, or "
                      "use a point",
                      word_size(cursor), cursor->at);
    struct cursor after = *cursor;
    after.at = scan_value(cursor, value);
    bool whole = after.at && ends_word(*after.at);
    for (const char *const *unit = quantity->spellings; after.at && *unit; unit++)
        whole |= take_word(&after, *unit);
    if (!whole)
        return refuse(cursor->problem, cursor->line, "the %s should be a number, not \"%.*s\"",
                      quantity->what, word_size(cursor), cursor->at);
    if (*value < quantity->least || *value > quantity->most)
        return refuse(cursor->problem, cursor->line, "the %s is %g%s: the limits are %g to %g%s",
                      quantity->what, *value, quantity->unit, quantity->least, quantity->most,
                      quantity->unit);
    *cursor = after;
    return true;
}

/* Copies a name in quotes, within which "" is one quote. False if the quotes are not all of it. */
static bool take_quoted(struct cursor *cursor, char *name)
{
    const char *at = cursor->at;
    if (*at++ != '"')
        return false;
    for (; *at && (*at != '"' || *++at == '"'); at++)
        *name++ = *at;
    *name = 0;
    struct cursor after = *cursor;
    after.at = at;
    if (!at_end(&after) && !take_word(&after, "height") && !take_word(&after, "radius"))
        return false;
    cursor->at = at;
    return true;
}

/* The # of "Turn #1" starts no comment. */
static bool starts_comment(const char *at)
{
    return (*at == '#' && !isdigit((unsigned char)at[1])) || strncmp(at, "//", 2) == 0;
}

/* A name without quotes runs up to a comment, or up to a height if one may follow. */
static bool ends_name(const char *at, bool height_may_follow)
{
    struct cursor next = {.at = at};
    double value;
    if (!*at || !strchr(" \t;,", *at))
        return !*at;
    return starts_comment(at + 1) || (height_may_follow && take_word(&next, "height") &&
                                      !at_end(&next) && scan_number(next.at, &value));
}

static void take_unquoted(struct cursor *cursor, char *name, bool height_may_follow)
{
    const char *start = cursor->at;
    while (!ends_name(cursor->at, height_may_follow))
        cursor->at++;
    const char *end = cursor->at;
    while (end > start && strchr(" \t;,", end[-1]))
        end--;
    sprintf(name, "%.*s", (int)(end - start), start);
}

static bool take_name(struct cursor *cursor, char *name, bool height_may_follow)
{
    char text[MAX_LINE_BYTES + 1] = "";
    if (*name)
        return refuse(cursor->problem, cursor->line, "a second name, after \"%s\"", name);
    cursor->at += strspn(cursor->at, SEPARATORS);
    if (*cursor->at == '"' && !strchr(cursor->at + 1, '"'))
        return refuse(cursor->problem, cursor->line, "the name has no closing quote");
    if (!starts_comment(cursor->at) && !take_quoted(cursor, text))
        take_unquoted(cursor, text, height_may_follow);
    if (!clean_name(text, cursor->line, cursor->problem))
        return false;
    strcpy(name, text);
    return true;
}

static bool refuse_word(const struct cursor *cursor, const char *expected)
{
    return refuse(cursor->problem, cursor->line, "expected %s, not \"%.*s\"", expected,
                  word_size(cursor), cursor->at);
}

/* The optional parts of a straight or a bend. */
static bool take_details(struct cursor *cursor, struct piece *piece)
{
    while (!at_end(cursor)) {
        if (!piece->has_height && take_word(cursor, "height")) {
            piece->has_height = true;
            if (!take_number(cursor, &height, &piece->height))
                return false;
        } else if (!take_word(cursor, "name") && *cursor->at != '"') {
            return refuse_word(cursor, "one height, a \"name\" in quotes or the end of the line");
        } else if (!take_name(cursor, piece->name, true)) {
            return false;
        }
    }
    return true;
}

/* The direction is 1 for a bend to the right, -1 to the left and 0 for a straight. */
static bool take_piece(struct cursor *cursor, int direction, struct plan *plan)
{
    if (plan->pieces == MAX_PIECES)
        return refuse(cursor->problem, cursor->line, "over the limit of %d straights and bends",
                      MAX_PIECES);
    struct piece *piece = &plan->piece[plan->pieces++];
    piece->line = cursor->line;
    piece->is_auto = take_word(cursor, "auto");
    double size = 1;
    if (!piece->is_auto && !take_number(cursor, direction ? &angle : &length, &size))
        return false;
    piece->length = size;
    if (direction) {
        take_word(cursor, "radius");
        if (!take_number(cursor, &radius, &piece->radius))
            return false;
        piece->angle = direction * size / DEGREES;
        piece->length = piece->radius * size / DEGREES;
    }
    return take_details(cursor, piece);
}

/* The name of a look or an object: one word, perhaps in quotes. */
static bool take_art_name(struct cursor *cursor, const char *what, char *name)
{
    if (at_end(cursor))
        return refuse(cursor->problem, cursor->line, "the %s's name is missing", what);
    cursor->at += *cursor->at == '"';
    size_t size = strcspn(cursor->at, SEPARATORS "#/\"");
    snprintf(name, MAX_NAME_BYTES + 1, "%.*s", (int)size, cursor->at);
    cursor->at += size + (cursor->at[size] == '"');
    return true;
}

static bool take_look(struct cursor *cursor, struct plan *plan)
{
    if (plan->look_line)
        return refuse(cursor->problem, cursor->line, "a second look, after the one on line %d",
                      plan->look_line);
    plan->look_line = cursor->line;
    return take_art_name(cursor, "look", plan->look);
}

static bool take_placing(struct cursor *cursor, struct plan *plan)
{
    if (!plan->pieces)
        return refuse(cursor->problem, cursor->line,
                      "an object goes after the straight or bend that it stands beside");
    if (plan->placings == MAX_PLACINGS)
        return refuse(cursor->problem, cursor->line, "over the limit of %d objects", MAX_PLACINGS);
    struct placing *placing = &plan->placing[plan->placings++];
    *placing = (struct placing){.piece = plan->pieces - 1, .line = cursor->line};
    if (!take_art_name(cursor, "object", placing->name))
        return false;
    placing->on_left = take_word(cursor, "left");
    if (!placing->on_left && !take_word(cursor, "right"))
        return refuse_word(cursor, "left or right");
    placing->has_distance = take_word(cursor, "at") || !at_end(cursor);
    return !placing->has_distance || take_number(cursor, &distance, &placing->distance);
}

static bool take_statement(struct cursor *cursor, struct plan *plan)
{
    if (take_word(cursor, "straight"))
        return take_piece(cursor, 0, plan);
    if (take_word(cursor, "right"))
        return take_piece(cursor, 1, plan);
    if (take_word(cursor, "left"))
        return take_piece(cursor, -1, plan);
    bool good = take_word(cursor, "name")   ? take_name(cursor, plan->name, false)
                : take_word(cursor, "look") ? take_look(cursor, plan)
                : take_word(cursor, "place")
                    ? take_placing(cursor, plan)
                    : refuse_word(cursor, "name, look, place, straight, left or right");
    return good && (at_end(cursor) || refuse_word(cursor, "the end of the line"));
}

/* Reads up to the version. Lines before it are titles, unless they describe the road. */
static bool read_version(struct lines *lines, struct plan *plan, struct problem *problem)
{
    while (plan->pieces == 0 && lines_next(lines)) {
        struct cursor cursor = start_line(lines, problem), title = cursor;
        double number;
        if (take_word(&cursor, "version") && take_number(&cursor, &version, &number) &&
            at_end(&cursor))
            return number == FORMAT_VERSION ||
                   refuse(problem, cursor.line,
                          "this is format version %g, and this tool reads version %d", number,
                          FORMAT_VERSION);
        if (!take_statement(&title, plan) && plan->pieces > 0)
            *plan = (struct plan){0};
    }
    return refuse(problem, plan->pieces ? lines->number : 1,
                  "the line \"version %d\" must come before the straights and bends (a file of "
                  "points needs \"circuit import\")",
                  FORMAT_VERSION);
}

bool source_read(const char *text, struct plan *plan, struct problem *problem)
{
    struct lines lines;
    *plan = (struct plan){0};
    if (!lines_start(&lines, text, problem) || !read_version(&lines, plan, problem))
        return false;
    int version_line = lines.number;
    /* A name above the version may be only a title, such as "Name of the game". */
    char early_name[sizeof plan->name];
    strcpy(early_name, plan->name);
    *plan->name = 0;
    plan->look_line = 0;
    while (lines_next(&lines)) {
        struct cursor cursor = start_line(&lines, problem);
        if (!at_end(&cursor) && !take_statement(&cursor, plan))
            return false;
    }
    if (!*plan->name)
        strcpy(plan->name, early_name);
    if (!*plan->name)
        return refuse(problem, version_line, "the circuit needs a line such as \"name My Ring\"");
    if (plan->pieces == 0)
        return refuse(problem, lines.number, "the circuit has no straights or bends");
    return plan_close(plan, problem) && plan_check_gradients(plan, problem);
}

static void write_name(FILE *out, const char *name)
{
    fputs(" \"", out);
    for (; *name; name++)
        fprintf(out, *name == '"' ? "\"%c" : "%c", *name);
    fputc('"', out);
}

char *source_text(const struct plan *plan)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    fprintf(out, "version %d\nname", FORMAT_VERSION);
    write_name(out, plan->name);
    fputs("\n\n", out);
    for (const struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++) {
        if (piece->angle == 0)
            fprintf(out, "straight %.2f", piece->length);
        else
            fprintf(out, "%s %.2f radius %.2f", piece->angle > 0 ? "right" : "left",
                    fabs(piece->angle) * DEGREES, piece->radius);
        if (piece->has_height)
            fprintf(out, " height %.1f", piece->height);
        if (*piece->name)
            write_name(out, piece->name);
        fputc('\n', out);
    }
    fclose(out);
    return text;
}
