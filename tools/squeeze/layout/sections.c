/* Makes tail calls, and orders functions so that one can run on into the next. */
#include <string.h>

#include "layout.h"

static bool is_beside(const struct function *one, const struct function *other)
{
    return one->symbol->module->part == other->symbol->module->part &&
           !strcmp(one->segment, other->segment);
}

static void make_tail_calls(struct function *function)
{
    for (int index = 0; index < function->code.count; ++index) {
        if (op_at(function, index) != JSR ||
            op_at(function, past_labels(function, index + 1)) != RTS)
            continue;
        at(function, index)->op = JMP;
        if (op_at(function, index + 1) == RTS)
            erase(function, index + 1, 1);
    }
}

/* The function that this one's last instruction jumps to, if it could come next. */
static struct function *sequel(const struct function *function)
{
    const struct instruction *last = at(function, function->code.count - 1);
    struct function *next = last->op == JMP ? last->operand.symbol->function : NULL;
    return next && is_beside(function, next) ? next : NULL;
}

static bool leads_to(const struct function *function, const struct function *end)
{
    while (function && function != end)
        function = function->next;
    return function;
}

static void append(struct function *section, const struct function *function)
{
    struct instruction label = *at(function, 0);
    if (label.op != ENTRY || label.operand.symbol != function->symbol) {
        label.op = ENTRY;
        label.operand = target(function->symbol);
        APPEND(section->code, label);
    }
    splice(section, section->code.count, 0, function->code.items,
           function->code.count - (function->next != NULL));
}

void join_sections(void)
{
    EACH (struct function, function, program.functions)
        make_tail_calls(function);
    EACH (struct function, function, program.functions) {
        struct function *next = sequel(function);
        if (next && !next->is_run_into && !leads_to(next, function)) {
            function->next = next;
            next->is_run_into = true;
        }
    }

    function_list sections = {0};
    EACH (struct function, function, program.functions) {
        struct function *section = NULL;
        EACH (struct function, begun, sections)
            if (is_beside(begun, function))
                section = begun;
        if (!section) {
            section = zeroed(sizeof *section);
            *section = (struct function){.symbol = function->symbol, .segment = function->segment};
            APPEND(sections, section);
        }
        for (const struct function *next = function; !function->is_run_into && next;
             next = next->next)
            append(section, next);
    }
    program.functions = sections;
}
