/* Reads a text file of assets/art, a word at a time. A comment runs from ; to the line's end. */
#ifndef READER_H
#define READER_H

#include <stdio.h>

#define MAX_LINE_LENGTH 400
#define MAX_NAME_LENGTH 31

struct reader {
    FILE *file;
    const char *path;
    int line_number;
    char text[MAX_LINE_LENGTH + sizeof "\r\n"];
};

void open_reader(struct reader *reader, const char *path);

/* Ends the program with the file, the line and the cause. */
__attribute__((noreturn, format(printf, 2, 3))) void fail(const struct reader *reader,
                                                          const char *format, ...);

/* Moves to the next line that holds more than a comment, and returns its first word in lower
 * case, or NULL at the end of the file. next_word() gives the others. */
char *next_line(struct reader *reader);
char *next_word(void);

/* Copies a word that is fit to be a name in C and assembly. */
void copy_name(const struct reader *reader, char *name, const char *word);

#endif
