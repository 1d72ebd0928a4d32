/* Finds which symbols are used, which have their address taken and which serve as pointers. */
#include <err.h>

#include "calls.h"

static void use(struct symbol *symbol);

static void use_mentions(const struct symbol *user, const symbol_list *mentions)
{
    EACH (struct symbol, symbol, *mentions) {
        symbol->is_pinned |= user->object != NULL;
        symbol->is_escaped |= !user->is_chosen;
        use(symbol);
    }
}

static void use_operands(const struct function *function)
{
    for (int index = 0; index < function->code.count; ++index) {
        struct operand operand = at(function, index)->operand;
        if (operand.mode == LOW_BYTE || operand.mode == HIGH_BYTE)
            operand.symbol->is_escaped = true;
        if (is_indirect(operand))
            operand.symbol->is_pointer = true;
        if (operand.mode != TARGET && operand.symbol && operand.symbol->is_chosen)
            errx(1, "%s uses %s, which belongs to a choice", function->symbol->name,
                 operand.symbol->name);
        if (op_at(function, index) != ENTRY)
            use(operand.symbol);
    }
}

/* As in a library, a file's external variables come with any part of it: tests read them. */
static void use_module(struct module *module)
{
    module->is_used = true;
    EACH (struct symbol, symbol, module->symbols)
        if (symbol->is_external && symbol->datum && symbol->datum->reserved)
            use(symbol);
}

static void use(struct symbol *symbol)
{
    if (!symbol || symbol->is_label || symbol->is_used)
        return;
    symbol->is_used = true;
    if (symbol->module && !symbol->module->is_used)
        use_module(symbol->module);
    if (symbol->is_chosen)
        use_mentions(symbol, &symbol->object->mentions);
    if (symbol->datum)
        use_mentions(symbol, &symbol->datum->mentions);
    if (symbol->function)
        use_operands(symbol->function);
}

void drop_unused(void)
{
    EACH (struct symbol, symbol, program.symbols)
        symbol->is_used = symbol->is_escaped = symbol->is_pointer = false;
    EACH (struct module, module, program.modules)
        if (module->is_used || !module->part->is_choice)
            use_module(module);
    EACH (struct symbol, symbol, program.symbols)
        if (symbol->is_pinned)
            use(symbol);

    int kept = 0;
    EACH (struct function, function, program.functions)
        if (function->symbol->is_used)
            program.functions.items[kept++] = function;
    program.functions.count = kept;
}
