#include "words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define DEGREE_SIGN "\u00B0"

/* Whatever is not ASCII counts as a letter, but for the degree sign. */
static bool is_letter(const char *c)
{
    return isalpha((unsigned char)*c) || (*c & 0x80 && strncmp(c, DEGREE_SIGN, 2) != 0);
}

/* As the X of "posX" does, and the L of "GPSLatitude". */
static bool starts_word(const unsigned char *c)
{
    return isupper(c[0]) && (islower(c[-1]) || islower(c[1]));
}

bool next_word(const char **text, char *word)
{
    const char *c = *text;
    int size = 0;
    while (*c && !is_letter(c))
        c += *c & 0x80 ? strlen(DEGREE_SIGN) : 1;
    for (; is_letter(c) && (size == 0 || !starts_word((const unsigned char *)c)); c++)
        if (size < WORD_BYTES - 1)
            word[size++] = (char)tolower((unsigned char)*c);
    word[size] = 0;
    *text = c;
    return size > 0;
}

bool is_listed(const char *word, const char *list)
{
    char spaced[WORD_BYTES + 2];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced) != NULL;
}

int count_words(const char *text)
{
    int count = 0;
    for (char word[WORD_BYTES]; next_word(&text, word);)
        count++;
    return count;
}

int count_listed(const char *text, const char *list)
{
    int count = 0;
    for (char word[WORD_BYTES]; next_word(&text, word);)
        count += is_listed(word, list);
    return count;
}
