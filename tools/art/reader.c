#include "reader.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

void open_reader(struct reader *reader, const char *path)
{
    *reader = (struct reader){.file = fopen(path, "r"), .path = path};
    if (!reader->file)
        fail(reader, "%s", strerror(errno));
}

void fail(const struct reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", reader->path, reader->line_number);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

char *next_line(struct reader *reader)
{
    while (fgets(reader->text, sizeof reader->text, reader->file)) {
        reader->line_number++;
        if (strcspn(reader->text, "\r\n") > MAX_LINE_LENGTH)
            fail(reader, "the line is longer than %d characters", MAX_LINE_LENGTH);
        char *start = reader->text + strspn(reader->text, "\xEF\xBB\xBF"); /* byte-order mark */
        start[strcspn(start, ";")] = '\0';
        for (char *c = start; *c; c++)
            *c = (char)tolower((unsigned char)*c);
        char *word = strtok(start, SPACES);
        if (word)
            return word;
    }
    return NULL;
}

char *next_word(void)
{
    return strtok(NULL, SPACES);
}

void copy_name(const struct reader *reader, char *name, const char *word)
{
    if (!word)
        fail(reader, "a name is missing");
    if (strlen(word) > MAX_NAME_LENGTH ||
        word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        fail(reader, "%s is not a name of up to %d letters, digits and _", word, MAX_NAME_LENGTH);
    strcpy(name, word);
}
