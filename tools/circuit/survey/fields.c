#include "fields.h"

#include <ctype.h>
#include <string.h>

static bool starts_comment(const char *c)
{
    if (*c != '#')
        return false;
    size_t size = strspn(c + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(c, "#N/A", 4) != 0 && !(size >= 3 && (c[size + 1] == '!' || c[size + 1] == '?'));
}

/* A comma is a decimal mark if anything else separates the fields. */
static char find_separator(const char *row)
{
    bool seen[256] = {false}, quoted = false, spaced_numbers = false;
    for (const char *c = row; *c && (quoted || !starts_comment(c)); c++) {
        quoted ^= *c == '"';
        if (quoted)
            continue;
        seen[(unsigned char)*c] = true;
        if (isdigit((unsigned char)*c) && (c[1] == ' ' || c[1] == '\t')) {
            char next = c[1 + strspn(c + 1, " \t")];
            spaced_numbers |= isdigit((unsigned char)next) || next == '-';
        }
    }
    if (seen[';'] || seen['|'])
        return seen[';'] ? ';' : '|';
    if (seen[','] && !spaced_numbers && (!seen['\t'] || strstr(row, ",\t") || strchr(row, '.')))
        return ',';
    return seen['\t'] ? '\t' : ' ';
}

void fields_split(struct fields *fields, const char *row)
{
    char separator = fields->separator = find_separator(row), *to = fields->text;
    fields->count = 0;
    for (int i = 0; i < MAX_FIELDS; i++, row++) {
        row += strspn(row, separator == '\t' ? " " : " \t");
        fields->field[i] = to;
        for (bool quoted = false; *row && (quoted || (*row != separator && !starts_comment(row)));
             row++)
            if (*row == '"')
                quoted = !quoted;
            else
                *to++ = *row;
        while (to > fields->field[i] && isspace((unsigned char)to[-1]))
            to--;
        if (to > fields->field[i])
            fields->count = i + 1;
        *to++ = 0;
        if (*row != separator)
            break;
    }
}

/* Spaces and apostrophes can only group digits. So can a point or comma that another follows. */
static bool groups_thousands(const char *field, const char *mark)
{
    return mark > field && isdigit((unsigned char)mark[-1]) &&
           strspn(mark + 1, "0123456789") == 3 &&
           (strchr(" '", *mark) || (strchr(".,", *mark) && strpbrk(mark + 1, ".,")));
}

bool field_number(const char *field, double *value)
{
    char plain[MAX_LINE_BYTES + 1], *to = plain;
    for (const char *c = field + strspn(field, " "); *c; c++)
        if (!groups_thousands(field, c))
            *to++ = *c;
    *to = 0;
    const char *rest = scan_number(plain, value);
    return rest && (!*rest || strcmp(rest + strspn(rest, " "), "m") == 0);
}
