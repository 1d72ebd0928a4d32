/* Reading what cc65 and od65 print, and writing listings for ca65. */
#ifndef TEXT_H
#define TEXT_H

#include <stdio.h>

#include "model/program.h"

typedef LIST(char *) line_list;

/* lines.c */
line_list read_lines(const char *path);
bool starts_with(const char *text, const char *start);

/* Finds the next name at or after *text, copies it and moves past it. Returns where it began, or
 * NULL. Numbers, directives and strings are passed over. */
#define NAME_ROOM 256
const char *next_name(const char **text, char name[NAME_ROOM]);

/* listing.c: declare every listing and then their imports, read the objects and declarations, and
 * only then read the listings. */
void declare_listing(const char *path, struct part *part);
void declare_imports(void);
void read_listings(void);
struct symbol *resolve(const struct module *module, const char *name);

/* instruction.c: returns false for anything that cc65 is not known to write. */
bool parse_instruction(const char *text, const struct module *module, struct instruction *result);

/* objects.c: from `od65 --dump-imports --dump-exports --dump-segsize`. The entry is the
 * function that starts the program, which no routine calls back. */
void read_objects(const char *path, const char *entry);

/* declarations.c */
void read_declarations(const char *path);
struct signature parse_signature(const char *parameters);

/* names.c: gives every symbol a name that is its own, and finds those that cross between parts. */
void name_symbols(void);
const struct part *part_of(const struct symbol *symbol);

/* write.c */
void write_parts(void);

#endif
