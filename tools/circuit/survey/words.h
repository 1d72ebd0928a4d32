/* The words of a heading or a name, such as "x_m", "Pit lane" or "GPSLatitude". */
#ifndef WORDS_H
#define WORDS_H

#include <stdbool.h>

#define WORD_BYTES 24

/* Moves past the next run of letters, and copies it in lower case. False if there is none. */
bool next_word(const char **text, char *word);

/* A list has a space on both sides of every word. */
bool is_listed(const char *word, const char *list);

int count_words(const char *text);
int count_listed(const char *text, const char *list);

#endif
