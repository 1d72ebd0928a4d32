/* Writes the addresses, offsets and constants in names.h for another language.
 * Usage: layout inc|cfg|lua|mjs */
#include <ctype.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "circuit.h"
#include "front/save/ghosts.h"
#include "front/save/slot.h"
#include "ghost.h"
#include "link/serial.h"
#include "memory_map.h"
#include "outing.h"
#include "race/car/damage.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/car/track.h"
#include "race/maths/trig.h"
#include "race/rules/board.h"
#include "race/traffic/motion.h"
#include "race/traffic/proximity.h"
#include "race/traffic/rivals.h"
#include "race/traffic/tactics.h"
#include "replay.h"

struct language {
    const char *extension;
    const char *head;
    const char *line; /* takes a name and a value */
    const char *foot;
};

static const struct language languages[] = {
    {"inc", ".ifndef LAYOUT_INC\nLAYOUT_INC = 1\n", "%s = $%lX\n", ".endif\n"},
    {"cfg", "SYMBOLS {\n", "    %s: type = weak, value = $%lX;\n", "}\n"},
    {"lua", "return {\n", "    %s = 0x%lX,\n", "}\n"},
    {"mjs", "", "export const %s = 0x%lX;\n", ""},
};

static const struct language *language;

static void write_name(const char *name, unsigned long value)
{
    char capitals[64];

    snprintf(capitals, sizeof capitals, "%s", name);
    for (char *letter = capitals; *letter; ++letter)
        *letter = (char)toupper(*letter);
    printf(language->line, capitals, value);
}

#define NUMBER(name)         write_name(#name, name)
#define MEMBER(type, member) write_name(#type "_" #member, offsetof(struct type, member))
#define PLACE(type, first, after)                                                                  \
    _Static_assert(sizeof(struct type) <= (after) - (first),                                       \
                   "struct " #type " has outgrown its place in memory_map.h");                     \
    write_name(#type "_bytes", sizeof(struct type))

static void write_names(void)
{
#include "names.h"
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 2 && i < sizeof languages / sizeof *languages; ++i) {
        language = &languages[i];
        if (!strcmp(argv[1], language->extension)) {
            fputs(language->head, stdout);
            write_names();
            fputs(language->foot, stdout);
            return 0;
        }
    }
    fputs("usage: layout inc|cfg|lua|mjs\n", stderr);
    return 1;
}
