#include <string.h>

#include "front/storage/names.h"
#include "front/ui/keyboard.h"
#include "front/ui/screen.h"
#include "name_entry.h"

static char text[NAME_LENGTH + 1];
static uint8_t length;

static void append(char letter)
{
    if (length < NAME_LENGTH)
        text[length++] = letter;
}

/* For the joystick: turns the last letter through the alphabet. */
static void turn_letter(uint8_t steps)
{
    uint8_t index;

    if (!length) {
        append('A');
        return;
    }
    index = strchr(name_alphabet, text[length - 1]) - name_alphabet;
    text[length - 1] = name_alphabet[(index + steps) % NAME_ALPHABET_SIZE];
}

uint8_t enter_name(struct name *name, uint8_t row)
{
    uint8_t untouched = 1;

    strcpy(text, name_text(name));
    length = strlen(text);
    print_line(row, "  " WHITE "Type your name");
    at(2, row + 6);
    if (SETTINGS.use_joystick)
        print(GREEN "Stick: up and down turn the last\n" GREEN
                    "letter. Right adds, left rubs out.");
    hint("RETURN" WHITE "done" CYAN "DELETE" WHITE "rub out" CYAN "ESC" WHITE "back");

    for (;;) {
        uint8_t press;

        text[length] = '\0';
        print_line(row + 2, " " YELLOW TALL);
        print(text);
        print(FLASH "<");
        repeat_row(row + 2);

        press = wait_for_press();
        if (press >= 'a' && press <= 'z')
            press -= 'a' - 'A';
        if (press == PRESS_ESCAPE)
            return 0;
        /* SPACE, which picks on every other screen, takes the name on offer too. */
        if (press == PRESS_RETURN || (press == ' ' && untouched)) {
            if (strspn(text, " ") < length)
                break;
        } else if (press == PRESS_DELETE || press == PRESS_LEFT) {
            if (length)
                --length;
        } else if (press == PRESS_RIGHT) {
            append('A');
        } else if (press == PRESS_UP) {
            turn_letter(1);
        } else if (press == PRESS_DOWN) {
            turn_letter(NAME_ALPHABET_SIZE - 1);
        } else if (strchr(name_alphabet, press)) {
            if (untouched)
                length = 0;
            append(press);
        }
        untouched = 0;
    }
    name_pack(name, text + strspn(text, " "));
    return 1;
}
