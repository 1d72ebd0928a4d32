/* The hand-written objects, by the names that each imports and exports. */
#include <string.h>

#include "text.h"

/* An export that is set equal to something might be a second name for any variable in sight. */
static void distrust(struct object *object)
{
    EACH (struct symbol, symbol, object->mentions)
        symbol->is_volatile = true;
}

static void note_export(struct object *object, struct symbol *symbol)
{
    /* Parts that are never loaded together may each bring a routine of one name. */
    if (symbol->object && symbol->object != object) {
        struct symbol *twin = new_symbol(symbol->name, NULL);
        twin->object = object;
        APPEND(symbol->object->mentions, twin);
    } else {
        symbol->object = object;
    }
}

void read_objects(const char *path, const char *entry)
{
    line_list lines = read_lines(path);
    struct object *object = NULL;
    bool exporting = false, is_address = false, is_alias = false;
    EACH (char, line, lines) {
        char name[NAME_ROOM];
        int bytes;
        if (*line && *line != ' ') {
            object = zeroed(sizeof *object);
            APPEND(program.objects, object);
        } else if (strstr(line, "Imports:") || strstr(line, "Exports:")) {
            exporting = strstr(line, "Exports:");
        } else if (strstr(line, " Type:")) {
            is_address = strstr(line, "SYM_CONST");
            is_alias = !is_address && strstr(line, "SYM_EQUATE");
        } else if (sscanf(line, " ZEROPAGE: %d", &bytes) == 1) {
            program.assembly_zero_page += bytes;
        } else if (object && sscanf(line, " Name: \"%255[^\"]", name) == 1) {
            struct symbol *symbol = global_symbol(name);
            symbol->is_pinned = true;
            if (strcmp(name, entry))
                APPEND(object->mentions, symbol);
            if (exporting && !is_address)
                note_export(object, symbol);
            if (exporting && is_alias && name[0] == '_')
                distrust(object);
        }
    }
}
