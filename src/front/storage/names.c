#include "names.h"

#include <string.h>

const char name_alphabet[] = NAME_ALPHABET;

void name_pack(struct name *name, const char *text)
{
    uint8_t i;
    uint16_t word = 0;

    for (i = 0; i < NAME_LENGTH; ++i) {
        if (i % 3 == 0)
            word = 0;
        word *= NAME_ALPHABET_SIZE;
        if (*text)
            word += strchr(name_alphabet, *text++) - name_alphabet;
        name->words[i / 3] = word;
    }
}

const char *name_text(const struct name *name)
{
    static char text[NAME_LENGTH + 1];
    uint8_t i = NAME_LENGTH;
    uint16_t word = 0;

    while (i--) {
        char letter;
        if (i % 3 == 2)
            word = name->words[i / 3];
        letter = name_alphabet[word % NAME_ALPHABET_SIZE];
        word /= NAME_ALPHABET_SIZE;
        if (letter == ' ' && !text[i + 1])
            letter = '\0';
        text[i] = letter;
    }
    return text;
}
