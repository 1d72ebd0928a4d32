/* cc65's listings. A function with anything unfamiliar in it is kept as text, like data. */
#include <err.h>
#include <string.h>

#include "model/code.h"
#include "text.h"

struct listing {
    struct module *module;
    line_list lines;
};

static LIST(struct listing *) listings;

/* The listing being read. */
static struct module *module;
static const char *segment, *comment, *prototype;
static struct datum *datum;
static struct function *function;
static struct datum *function_text;
static bool is_understood;

/* Returns what follows the name that a line defines, or NULL. */
static const char *definition(const char *line, char name[NAME_ROOM])
{
    const char *rest = line;
    if (next_name(&rest, name) != line)
        return NULL;
    return *rest == ':' ? rest + 1 : starts_with(rest + strspn(rest, " \t"), ":=") ? rest : NULL;
}

/* Choices may each define the same name. To the rest of the program, it is then like a routine in
 * assembly that could lead to any of them. */
static void export(struct symbol *symbol)
{
    struct symbol *global = find_symbol(&program.globals, symbol->written);
    if (find_symbol(&module->part->exports, symbol->written))
        errx(1, "%s is defined twice", symbol->written);
    symbol->is_external = true;
    APPEND(module->part->exports, symbol);
    if (!global && !module->part->is_choice) {
        APPEND(program.globals, symbol);
        return;
    }
    if (!module->part->is_choice || (global && global->module))
        errx(1, "%s is defined twice", symbol->written);
    global = global_symbol(symbol->written);
    if (!global->object) {
        global->object = zeroed(sizeof *global->object);
        global->is_chosen = true;
        APPEND(program.objects, global->object);
    }
    APPEND(global->object->mentions, symbol);
}

void declare_listing(const char *path, struct part *part)
{
    struct listing *listing = zeroed(sizeof *listing);
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    listing->lines = read_lines(path);
    listing->module = module = zeroed(sizeof *module);
    module->name = formatted("%.*s", (int)strcspn(file, ".-"), file);
    module->part = part;
    APPEND(listings, listing);
    APPEND(program.modules, module);

    char name[NAME_ROOM];
    EACH (char, line, listing->lines)
        if (definition(line, name) || sscanf(line, ".proc %255[^:]", name) == 1) {
            struct symbol *symbol = new_symbol(name, module);
            APPEND(module->symbols, symbol);
        }
    EACH (char, line, listing->lines)
        if (sscanf(line, " .export%*[zp \t]%255s", name) == 1 &&
            find_symbol(&module->symbols, name))
            export(find_symbol(&module->symbols, name));
}

struct symbol *resolve(const struct module *user, const char *name)
{
    struct symbol *symbol = find_symbol(&user->symbols, name);
    if (!symbol && user->part)
        symbol = find_symbol(&user->part->exports, name);
    return symbol ? symbol : global_symbol(name);
}

static struct datum *new_datum(struct symbol *symbol)
{
    struct datum *made = zeroed(sizeof *made);
    *made = (struct datum){.symbol = symbol, .module = module, .segment = segment};
    return made;
}

static void note_mentions(struct datum *user)
{
    char name[NAME_ROOM];
    EACH (char, line, user->lines)
        for (const char *rest = line; *line != ';' && next_name(&rest, name);) {
            if (*name == '_' || find_symbol(&module->symbols, name))
                APPEND(user->mentions, resolve(module, name));
        }
}

static int bytes_in(const char *line)
{
    char directive[8] = "";
    int items = 1;
    if (sscanf(line, " .res %d", &items) == 1)
        return items;
    sscanf(line, " .%7s", directive);
    for (const char *comma = line; (comma = strchr(comma, ',')); ++comma)
        ++items;
    if (!strcmp(directive, "word") || !strcmp(directive, "addr"))
        return 2 * items;
    return !strcmp(directive, "byte") && !strchr(line, '"') ? items : UNKNOWN;
}

static void read_data(char *line)
{
    char name[NAME_ROOM];
    const char *rest = definition(line, name);
    if (rest) {
        datum = new_datum(resolve(module, name));
        datum->symbol->datum = datum;
        datum->symbol->in_zero_page = !strcmp(segment, "ZEROPAGE");
        APPEND(program.data, datum);
        if (!*rest)
            return;
        line = formatted("%s", rest);
    } else if (!datum) {
        errx(1, "%s: cannot place this line: %s", module->name, line);
    }
    if (datum->lines.count || sscanf(line, " .res %d,$00", &datum->reserved) != 1)
        datum->reserved = 0;
    int bytes = bytes_in(line);
    datum->size = datum->size == UNKNOWN || bytes == UNKNOWN ? UNKNOWN : datum->size + bytes;
    APPEND(datum->lines, line);
}

static void add(enum op op, struct operand operand)
{
    struct instruction instruction = {
        .op = op, .operand = operand, .comment = comment, .origin = function->symbol};
    APPEND(function->code, instruction);
}

static void read_code(char *line)
{
    char name[NAME_ROOM];
    const char *rest = definition(line, name);
    APPEND(function_text->lines, line);
    if (rest)
        add(LABEL, target(resolve(module, name)));
    rest = rest ? rest : line;
    struct instruction instruction;
    if (!rest[strspn(rest, " \t")])
        return;
    if (parse_instruction(rest, module, &instruction))
        add(instruction.op, instruction.operand);
    else
        is_understood = false;
}

static bool is_own_label(const struct symbol *symbol)
{
    for (int index = 0; index < function->code.count; ++index)
        if (op_at(function, index) == LABEL && at(function, index)->operand.symbol == symbol)
            return true;
    return false;
}

/* Its labels are reached only by its own jumps, and not by way of a table. */
static bool has_plain_labels(void)
{
    for (int index = 0; index < function->code.count; ++index) {
        enum op op = op_at(function, index);
        if (op != LABEL && !is_jump(op) && is_own_label(at(function, index)->operand.symbol))
            return false;
    }
    EACH (struct datum, table, program.data)
        if (table->module == module)
            EACH (char, line, table->lines) {
                char name[NAME_ROOM];
                if (sscanf(line, " .addr %255[_0-9A-Za-z]", name) == 1 &&
                    is_own_label(resolve(module, name)))
                    return false;
            }
    return true;
}

/* From here on every jump stays within its function. The layout makes tail calls again. */
static void undo_tail_calls(void)
{
    for (int index = function->code.count - 1; index >= 0; --index) {
        struct instruction jump = *at(function, index);
        if (jump.op == LABEL)
            jump.operand.symbol->is_label = true;
        if (!is_jump(jump.op) || is_own_label(jump.operand.symbol))
            continue;
        erase(function, index, 1);
        if (jump.op != JMP)
            insert(function, index, opposite_branch(jump.op), target(label_at(function, index)));
        struct instruction call[2] = {jump, jump};
        call[0].op = JSR;
        call[1].op = RTS;
        call[1].operand = implied;
        splice(function, index + (jump.op != JMP), 0, call, 2);
    }
}

static void start_function(const char *name)
{
    function = zeroed(sizeof *function);
    function->symbol = resolve(module, name);
    function->segment = segment;
    function_text = new_datum(function->symbol);
    if (prototype) {
        function->symbol->signature = parse_signature(strchr(prototype, '(') + 1);
        function->symbol->signature.returns_nothing = starts_with(prototype, "; void __near__ ");
    }
    is_understood = !module->is_left_alone;
    comment = prototype = NULL;
    if (function->symbol->is_external)
        add(ENTRY, target(function->symbol));
}

static void end_function(void)
{
    if (is_understood && has_plain_labels()) {
        undo_tail_calls();
        function->symbol->function = function;
        APPEND(program.functions, function);
    } else {
        function->symbol->datum = function_text;
        function->symbol->object = zeroed(sizeof(struct object));
        APPEND(program.objects, function->symbol->object);
        APPEND(program.data, function_text);
    }
    function = NULL;
}

static void read_comment(const char *line)
{
    if (!function) {
        const char *bracket = strchr(line, '(');
        if (bracket)
            prototype = strstr(line, "cdecl") || strstr(line, "(*") == bracket ? NULL : line;
    } else if (line[1]) {
        comment = line;
        is_understood &= !strstr(line, "asm(") && !strstr(line, "__asm__");
    }
}

static bool is_heading(const char *line)
{
    static const char *const directives[] = {".fopt",   ".setcpu",     ".smart",   ".autoimport",
                                             ".case",   ".debuginfo",  ".macpack", ".export",
                                             ".import", ".forceimport"};
    for (size_t index = 0; index < sizeof directives / sizeof *directives; ++index)
        if (starts_with(line + strspn(line, " \t"), directives[index]))
            return true;
    return false;
}

static void read_heading(const char *line)
{
    char name[NAME_ROOM];
    bool is_zero_page = strstr(line, ".importzp");
    if (is_zero_page || strstr(line, ".import"))
        while (next_name(&line, name))
            global_symbol(name)->in_zero_page |= is_zero_page;
}

static void read_line(char *line)
{
    char name[NAME_ROOM];
    if (*line == ';')
        read_comment(line);
    else if (!*line || is_heading(line))
        return;
    else if (sscanf(line, ".segment \"%255[^\"]", name) == 1)
        segment = formatted("%s", name), datum = NULL;
    else if (sscanf(line, ".proc %255[^:]", name) == 1)
        start_function(name);
    else if (function && starts_with(line, ".endproc"))
        end_function();
    else if (function && !strcmp(segment, function->segment))
        read_code(line);
    else
        read_data(line);
}

void declare_imports(void)
{
    EACH (struct listing, listing, listings)
        EACH (char, line, listing->lines)
            if (is_heading(line))
                read_heading(line);
}

void read_listings(void)
{
    EACH (struct listing, listing, listings) {
        module = listing->module;
        segment = "CODE";
        datum = NULL;
        EACH (char, line, listing->lines)
            read_line(line);
        EACH (struct datum, read, program.data)
            if (read->module == module)
                note_mentions(read);
    }
    EACH (struct datum, read, program.data)
        if (read->symbol->object)
            EACH (struct symbol, symbol, read->mentions)
                APPEND(read->symbol->object->mentions, symbol);
}
