/* What the C source says and the listings do not: which variables are volatile, and how routines in
 * assembly take their arguments. Whatever is not plainly declared keeps its cautious default. */
#include <string.h>

#include "text.h"

static const struct {
    const char *name;
    int bytes;
} types[] = {{"long", 4},     {"uint32_t", 4}, {"int32_t", 4}, {"char", 1},
             {"uint8_t", 1},  {"int8_t", 1},   {"int", 2},     {"short", 2},
             {"uint16_t", 2}, {"int16_t", 2},  {"size_t", 2},  {"void", 0}};

static int parameter_bytes(const char *text)
{
    if (strpbrk(text, "*["))
        return 2;
    char name[NAME_ROOM];
    while (next_name(&text, name))
        for (size_t index = 0; index < sizeof types / sizeof *types; ++index)
            if (!strcmp(name, types[index].name))
                return types[index].bytes;
    return UNKNOWN;
}

/* Takes the text after the opening bracket. */
struct signature parse_signature(const char *parameters)
{
    struct signature signature = {0};
    int last = 0, depth = 0;
    size_t count = 0;
    for (const char *start = parameters, *end = start; depth >= 0; ++end) {
        depth += (*end == '(') - (*end == ')');
        signature.takes_function |= depth > 0;
        if (*end && depth >= 0 && (depth || *end != ','))
            continue;
        last = parameter_bytes(formatted("%.*s", (int)(end - start), start));
        if (last == UNKNOWN || !*end)
            return (struct signature){A | X | Y, UNKNOWN, true, false, false, {0}};
        if (count < sizeof signature.sizes)
            signature.sizes[count++] = (uint8_t)last;
        signature.stacked_bytes += last;
        start = end + 1;
    }
    signature.stacked_bytes -= last;
    signature.argument_registers = last > 1 ? A | X : last ? A : 0;
    return signature;
}

static void mark_volatile(const char *name)
{
    EACH (struct symbol, symbol, program.symbols)
        if (symbol->written[0] == '_' && !strcmp(symbol->written + 1, name))
            symbol->is_volatile = true;
}

static void read_prototype(const char *line)
{
    const char *bracket = strchr(line, '('), *rest = line;
    char name[NAME_ROOM];
    if (!bracket || !strstr(line, ");") || strstr(line, "cdecl"))
        return;
    while (next_name(&rest, name) && rest < bracket)
        continue;
    struct symbol *symbol = find_symbol(&program.globals, formatted("_%s", name));
    if (rest == bracket && symbol && !symbol->module) {
        symbol->signature = parse_signature(bracket + 1);
        symbol->signature.returns_byte = starts_with(line, formatted("uint8_t %s(", name));
    }
}

void read_declarations(const char *path)
{
    line_list lines = read_lines(path);
    EACH (char, line, lines) {
        char name[NAME_ROOM];
        char *comment = strstr(line, "/*");
        if (comment)
            *comment = '\0';
        const char *rest = strstr(line, "volatile");
        while (rest && next_name(&rest, name))
            mark_volatile(name);
        if (next_name((rest = line, &rest), name) == line && !starts_with(line, "static"))
            read_prototype(line);
    }
}
