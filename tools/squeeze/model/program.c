#include "program.h"

#include <err.h>
#include <string.h>

#define LIBRARY_ZERO_PAGE 26 /* bytes */
#define LARGEST_MOVABLE   4  /* bytes */

struct program program = {.places = FIRST_BYTE};
const char *const pool_names[2] = {"shared_bytes", "shared_zero_page"};
const struct operand implied = {.mode = IMPLIED, .place = NO_PLACE};

struct symbol *new_symbol(const char *name, struct module *module)
{
    struct symbol *symbol = zeroed(sizeof *symbol);
    symbol->written = symbol->name = formatted("%s", name);
    symbol->module = module;
    symbol->places = zeroed(sizeof *symbol->places);
    symbol->signature = (struct signature){.argument_registers = A | X, .stacked_bytes = UNKNOWN};
    APPEND(program.symbols, symbol);
    return symbol;
}

struct symbol *find_symbol(const symbol_list *list, const char *name)
{
    EACH (struct symbol, symbol, *list)
        if (!strcmp(symbol->written, name))
            return symbol;
    return NULL;
}

struct symbol *global_symbol(const char *name)
{
    struct symbol *symbol = find_symbol(&program.globals, name);
    if (!symbol) {
        symbol = new_symbol(name, NULL);
        APPEND(program.globals, symbol);
    }
    return symbol;
}

/* The writer numbers the labels. */
struct symbol *new_label(void)
{
    struct symbol *label = zeroed(sizeof *label);
    label->is_label = true;
    return label;
}

struct symbol *new_variable(const char *name, struct module *module, int bytes)
{
    struct symbol *symbol = new_symbol(name, module);
    symbol->datum = zeroed(sizeof *symbol->datum);
    *symbol->datum =
        (struct datum){.symbol = symbol, .module = module, .segment = "BSS", .reserved = bytes};
    APPEND(program.data, symbol->datum);
    return symbol;
}

bool is_movable(const struct symbol *symbol)
{
    const struct datum *datum = symbol->datum;
    return datum && datum->reserved && datum->reserved <= LARGEST_MOVABLE && !symbol->is_pinned &&
           !symbol->is_escaped && !symbol->is_array && !symbol->is_volatile &&
           (symbol->in_zero_page || !strcmp(datum->segment, "BSS"));
}

int spare_zero_page(void)
{
    int always = LIBRARY_ZERO_PAGE + program.assembly_zero_page, chosen = 0;
    EACH (struct part, part, program.parts) {
        int bytes = 0;
        EACH (struct datum, datum, program.data)
            if (datum->module->part == part && datum->symbol->is_used &&
                datum->symbol->in_zero_page && !is_movable(datum->symbol))
                bytes += datum->reserved;
        if (!part->is_choice)
            always += bytes;
        else if (bytes > chosen)
            chosen = bytes;
    }
    return program.zero_page - always - chosen;
}

static int byte_place(struct symbol *symbol, int offset)
{
    for (int word = 0; word < PLACE_WORDS; ++word)
        for (uint64_t bits = symbol->places->words[word]; bits; bits &= bits - 1) {
            int place = 64 * word + __builtin_ctzll(bits);
            if (program.bytes[place].offset == offset)
                return place;
        }
    if (program.places == MAX_PLACES)
        errx(1, "the program names more than %d bytes: raise MAX_PLACES", MAX_PLACES);
    program.bytes[program.places] = (struct operand){DIRECT, symbol, offset, program.places};
    add_place(symbol->places, program.places);
    return program.places++;
}

static int element_place(struct operand element)
{
    for (int index = 0; index < program.elements.count; ++index)
        if (same_operand(program.elements.items[index], element))
            return MAX_PLACES + index;
    element.place = MAX_PLACES + program.elements.count;
    APPEND(program.elements, element);
    return element.place;
}

struct operand addressed(enum mode mode, struct symbol *symbol, int offset)
{
    struct operand operand = {mode, symbol, offset, NO_PLACE};
    if (!in_memory(operand) || !symbol || symbol->is_volatile)
        return operand;
    if (mode == DIRECT) {
        operand.place = byte_place(symbol, offset);
    } else if (is_indexed(operand)) {
        operand.place = element_place(operand);
        symbol->is_array = true;
    } else {
        byte_place(symbol, offset);
        byte_place(symbol, offset + 1);
    }
    return operand;
}

struct operand immediate(int value)
{
    return addressed(IMMEDIATE, NULL, value & 0xFF);
}

struct operand direct(struct symbol *symbol, int offset)
{
    return addressed(DIRECT, symbol, offset);
}

struct operand target(struct symbol *symbol)
{
    return addressed(TARGET, symbol, 0);
}
