/* One line of code from a listing. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "text.h"

static const struct {
    const char *start, *end;
    enum mode mode;
} forms[] = {
    {"#<(", ")", LOW_BYTE},  {"#>(", ")", HIGH_BYTE}, {"#", "", IMMEDIATE},
    {"(", "),y", POINTER_Y}, {"(", ",x)", POINTER_X}, {"", ",x", X_INDEXED},
    {"", ",y", Y_INDEXED},
};

/* Takes the marks of its mode off an operand. */
static enum mode unwrap(char **text, enum op op)
{
    int length = (int)strlen(*text);
    for (size_t index = 0; index < sizeof forms / sizeof *forms; ++index) {
        int end = length - (int)strlen(forms[index].end);
        if (end > 0 && starts_with(*text, forms[index].start) &&
            !strcmp(*text + end, forms[index].end)) {
            (*text)[end] = '\0';
            *text += strlen(forms[index].start);
            return forms[index].mode;
        }
    }
    return has_mode(op, TARGET) ? TARGET : DIRECT;
}

/* Adds up numbers, such as "+52+1" or "$7C00". */
static bool parse_sum(const char *text, int *sum)
{
    for (*sum = 0; *text;) {
        int sign = *text == '-' ? -1 : 1;
        text += *text == '-' || *text == '+';
        bool is_hex = *text == '$';
        char *end;
        *sum += sign * (int)strtol(text + is_hex, &end, is_hex ? 16 : 10);
        if (end == text + is_hex || (*end && *end != '+' && *end != '-'))
            return false;
        text = end;
    }
    return true;
}

static bool parse_operand(char *text, enum op op, const struct module *module,
                          struct operand *operand)
{
    *operand = implied;
    if (!*text || !strcmp(text, "a"))
        return true;
    enum mode mode = unwrap(&text, op);
    const char *rest = text;
    char name[NAME_ROOM];
    struct symbol *symbol = NULL;
    if (isalpha((unsigned char)*text) || *text == '_')
        symbol = resolve(module, (next_name(&rest, name), name));
    int offset;
    if (!parse_sum(rest, &offset))
        return false;
    *operand = addressed(mode, symbol, offset);
    if (mode == TARGET)
        return symbol && !offset;
    if (mode == IMMEDIATE)
        return !symbol && offset >= 0 && offset < 256;
    return symbol || mode == DIRECT || is_indexed(*operand);
}

bool parse_instruction(const char *text, const struct module *module, struct instruction *result)
{
    char name[8], operand[NAME_ROOM] = "", extra;
    if (sscanf(text, "%7s %255s %c", name, operand, &extra) > 2)
        return false;
    /* jeq and its kind are branches of any length, as every branch is until it is written. */
    if (name[0] == 'j' && op_called(name) == OPS)
        name[0] = 'b';
    result->op = op_called(name);
    return result->op != OPS && parse_operand(operand, result->op, module, &result->operand) &&
           has_mode(result->op, result->operand.mode);
}
