#include "text.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

char *text_load(const char *path, struct problem *problem)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        refuse(problem, 0, "%s", strerror(errno));
        return NULL;
    }
    char *text = calloc(MAX_FILE_BYTES + 2, 1);
    size_t size = text ? fread(text, 1, MAX_FILE_BYTES + 1, file) : 0;
    bool good = true;
    if (!text || ferror(file))
        good = refuse(problem, 0, "%s", strerror(errno));
    else if (size > MAX_FILE_BYTES)
        good = refuse(problem, 0, "the file is over the limit of %d MB", MAX_FILE_BYTES >> 20);
    else if (strlen(text) != size)
        good = refuse(problem, 1, "the file is UTF-16 or not text at all: save it as UTF-8 text");
    fclose(file);
    if (good)
        return text;
    free(text);
    return NULL;
}

static const char *after_line(const char *line)
{
    line += strcspn(line, "\r\n");
    line += strspn(line, "\r") > 1 && line[2] == '\n'; /* CRLF converted twice */
    line += *line == '\r';
    return line + (*line == '\n');
}

bool lines_start(struct lines *lines, const char *text, struct problem *problem)
{
    lines->rest = text;
    lines->number = 0;
    for (int number = 1; *text; text = after_line(text), number++)
        if (strcspn(text, "\r\n") > MAX_LINE_BYTES)
            return refuse(problem, number, "the line is over the limit of %d bytes",
                          MAX_LINE_BYTES);
    return true;
}

/* What word processors and spreadsheets put in place of plain characters. */
static const struct {
    const char *fancy, *plain;
} stand_ins[] = {
    {"\uFEFF", ""}, {"\u200B", ""},  {"\u00A0", " "},  {"\u202F", " "},
    {"\x1A", ""},   {"\u2212", "-"}, {"\u201C", "\""}, {"\u201D", "\""},
};

static const char *copy_character(const char *from, char **to)
{
    for (size_t i = 0; !isprint((unsigned char)*from) && i < sizeof stand_ins / sizeof *stand_ins;
         i++) {
        size_t size = strlen(stand_ins[i].fancy);
        if (strncmp(from, stand_ins[i].fancy, size) == 0) {
            *to = stpcpy(*to, stand_ins[i].plain);
            return from + size;
        }
    }
    *(*to)++ = *from;
    return from + 1;
}

bool lines_next(struct lines *lines)
{
    const char *from = lines->rest;
    if (!*from)
        return false;
    char *to = lines->text;
    while (*from && *from != '\r' && *from != '\n')
        from = copy_character(from, &to);
    *to = 0;
    if (strncmp(lines->text, "```", 3) == 0) /* the fence round an example copied from a page */
        *lines->text = 0;
    lines->rest = after_line(from);
    lines->number++;
    return true;
}

const char *scan_number(const char *text, double *value)
{
    /* strtod alone would also take "nan", "inf" and hexadecimal, but no decimal comma. */
    char plain[64];
    size_t size = strspn(text, DIGITS "+-.,eE");
    if (size >= sizeof plain)
        return NULL;
    for (size_t i = 0; i < size; i++)
        plain[i] = text[i] == ',' && isdigit((unsigned char)text[i + 1]) ? '.' : text[i];
    plain[size] = 0;
    char *end;
    *value = strtod(plain, &end);
    return end == plain ? NULL : text + (end - plain);
}

bool has_doubtful_comma(const char *number)
{
    number += strspn(number, "+-");
    size_t whole = strspn(number, DIGITS);
    return whole >= 1 && whole <= 3 && *number != '0' && number[whole] == ',' &&
           strspn(number + whole + 1, DIGITS) == 3;
}

bool name_to_ascii(const char *name, char *ascii, size_t size)
{
    char whole[8 * MAX_NAME_BYTES] = "";
    char *from = (char *)name, *to = whole;
    size_t left = strlen(name), room = sizeof whole - 1;
    setlocale(LC_CTYPE, "C.UTF-8"); /* its tables know that "é" is a kind of "e" */
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    bool good = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    snprintf(ascii, size, "%.*s", (int)size - 1, whole);
    return good;
}

bool clean_name(char *name, int line, struct problem *problem)
{
    char ascii[2];
    for (char *c = name; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7F)
            *c = ' ';
    if (!name[strspn(name, " ")])
        return refuse(problem, line, "the name is missing");
    if (strlen(name) > MAX_NAME_BYTES)
        return refuse(problem, line, "the name is over the limit of %d bytes", MAX_NAME_BYTES);
    if (!name_to_ascii(name, ascii, sizeof ascii))
        return refuse(problem, line, "the name is not UTF-8: save the file as UTF-8 text");
    return true;
}
