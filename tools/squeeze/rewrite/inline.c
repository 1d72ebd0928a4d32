/* Puts a function that has one caller in the place of the call. */
#include <stdlib.h>
#include <string.h>

#include "rewrite.h"

#define LONGEST_FUNCTION 700 /* instructions: trials grow slow in more */

static int calls_of(const struct symbol *callee)
{
    int calls = 0;
    EACH (struct function, function, program.functions)
        for (int index = 0; index < function->code.count; ++index)
            calls += op_at(function, index) == JSR && at(function, index)->operand.symbol == callee;
    return calls;
}

static bool can_inline(const struct function *caller, const struct symbol *symbol)
{
    const struct function *callee = symbol->function;
    return callee && callee != caller && !symbol->is_pinned && !symbol->is_escaped &&
           symbol->module->part == caller->symbol->module->part &&
           !strcmp(callee->segment, caller->segment) &&
           caller->code.count + callee->code.count <= LONGEST_FUNCTION && calls_of(symbol) == 1;
}

bool try_inlining(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index) {
        struct symbol *symbol = at(function, index)->operand.symbol;
        if (op_at(function, index) != JSR || !can_inline(function, symbol))
            continue;
        struct function *callee = symbol->function;
        struct trial trial = begin_trial(function);
        trial.cost += cost_of(callee);
        splice(function, index, 1, callee->code.items, callee->code.count - 1);
        if (end_trial(function, trial)) {
            erase(callee, 0, callee->code.count - 1);
            changed = true;
        }
    }
    return changed;
}
