/* Short runs of code, written as assembly with semicolons between the instructions.
 *
 * Single letters stand for operands, none of them volatile:
 *     p q   any operand                 k     a constant
 *     u v   a constant or a variable    s     an address, as in #<(s) and s,y
 *     m n   a variable; m+1 is its next byte
 *     J L   labels */
#ifndef TEMPLATE_H
#define TEMPLATE_H

#include "model/code.h"

#define LONGEST_TEMPLATE 16

struct template
{
    int count;
    struct instruction code[LONGEST_TEMPLATE];
};

/* What each letter stands for. A letter that is not yet bound has the mode IMPLIED. */
struct bindings {
    struct operand of['z' + 1];
};

struct template parse_template(const char *text);

bool match(const struct template *template, const struct function *function, int index,
           struct bindings *bindings);

/* Fills in the letters, making labels for any that are not bound. Returns false if the result is
 * not something that a 6502 can do. */
bool fill_in(const struct template *template, struct bindings *bindings, struct template *result);

/* Puts filled-in code in the place of so many instructions. */
void substitute(struct function *function, int index, int count, struct template *code);

#endif
