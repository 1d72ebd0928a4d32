/* A part is one listing, so the names that were private to its files must now differ. */
#include <string.h>

#include "model/code.h"
#include "text.h"

const struct part *part_of(const struct symbol *symbol)
{
    return symbol->module ? symbol->module->part : NULL;
}

static bool is_taken(const char *name)
{
    EACH (struct symbol, other, program.symbols)
        if (other->is_used && !strcmp(other->name, name))
            return true;
    return false;
}

/* _speed in rivals.c becomes _speed__rivals, with a number if that is not enough. */
static void rename_statics(void)
{
    EACH (struct symbol, symbol, program.symbols) {
        if (!symbol->module || symbol->is_external || symbol->is_label || !symbol->is_used)
            continue;
        const char *name = formatted("%s__%s", symbol->written, symbol->module->name);
        for (int number = 2; is_taken(name); ++number)
            name = formatted("%s__%s_%d", symbol->written, symbol->module->name, number);
        symbol->name = name;
    }
}

static void number_labels(void)
{
    int labels = 0;
    EACH (struct function, section, program.functions)
        for (int index = 0; index < section->code.count; ++index) {
            struct symbol *label = at(section, index)->operand.symbol;
            if (op_at(section, index) != LABEL)
                continue;
            if (!label->written)
                APPEND(program.symbols, label);
            label->name = formatted("L%04X", ++labels);
            label->module = section->symbol->module;
            label->is_used = true;
        }
}

static void note_use(struct symbol *symbol, const struct module *user)
{
    if (symbol && part_of(symbol) != user->part)
        symbol->is_shared = true;
}

void name_symbols(void)
{
    rename_statics();
    number_labels();
    EACH (struct function, section, program.functions)
        for (int index = 0; index < section->code.count; ++index)
            note_use(at(section, index)->operand.symbol, section->symbol->module);
}
