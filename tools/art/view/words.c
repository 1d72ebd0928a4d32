#include "words.h"

#include <stdlib.h>
#include <string.h>

bool is_heading(const char *word)
{
    return !strcmp(word, "shape") || !strcmp(word, "sprite") || !strcmp(word, "look");
}

int read_number(const struct reader *reader, int least, int most)
{
    char *word = next_word(), *end = NULL;
    long number = word ? strtol(word, &end, 10) : 0;
    if (!word || *end || number < least || number > most)
        fail(reader, "expected a number from %d to %d, not \"%s\"", least, most, word ? word : "");
    return (int)number;
}

int find_word(const struct reader *reader, const char *word, const char *const *list)
{
    char choices[MAX_LINE_LENGTH] = "";
    for (int place = 0; list[place]; place++) {
        if (word && !strcmp(word, list[place]))
            return place;
        strcat(strcat(choices, !place ? "" : list[place + 1] ? ", " : " or "), list[place]);
    }
    fail(reader, "expected %s, not \"%s\"", choices, word ? word : "");
}

const char *pixel_row(const struct reader *reader, const char *word, int width, const char *allowed)
{
    if (!word || (int)strlen(word) != width)
        fail(reader, "expected a row of %d pixels", width);
    size_t good = strspn(word, allowed);
    if (word[good])
        fail(reader, "'%c' cannot be shown here: use one of %s", word[good], allowed);
    return word;
}

void end_line(const struct reader *reader)
{
    const char *word = next_word();
    if (word)
        fail(reader, "expected the end of the line, not \"%s\"", word);
}
