/* Lines and names. */
#include <ctype.h>
#include <err.h>
#include <string.h>

#include "text.h"

line_list read_lines(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        err(1, "%s", path);
    line_list lines = {0};
    size_t room;
    for (char *line = NULL; getline(&line, &room, file) >= 0; line = NULL) {
        line[strcspn(line, "\r\n")] = '\0';
        APPEND(lines, line);
    }
    fclose(file);
    return lines;
}

bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

static bool in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

const char *next_name(const char **text, char name[NAME_ROOM])
{
    for (const char *next = *text; *next;) {
        const char *start = next++;
        if (*start == '"' && strchr(next, '"'))
            next = strchr(next, '"') + 1;
        if (!in_name(*start) && *start != '$' && *start != '.')
            continue;
        while (in_name(*next))
            ++next;
        if (in_name(*start) && !isdigit((unsigned char)*start)) {
            snprintf(name, NAME_ROOM, "%.*s", (int)(next - start), start);
            *text = next;
            return start;
        }
    }
    return NULL;
}
