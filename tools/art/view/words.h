/* The kinds of word in the view's art. Each ends the program if the word is not what it should be.
 */
#ifndef WORDS_H
#define WORDS_H

#include "../reader.h"

#include <stdbool.h>

/* Whether a line's first word starts a shape, a sprite or a look. */
bool is_heading(const char *word);

int read_number(const struct reader *reader, int least, int most);

/* The place of a word in a list that ends with NULL. */
int find_word(const struct reader *reader, const char *word, const char *const *list);

/* Checks a row of pixels, and returns it. */
const char *pixel_row(const struct reader *reader, const char *word, int width,
                      const char *allowed);

void end_line(const struct reader *reader);

#endif
