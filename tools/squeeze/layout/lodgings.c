#include "lodgings.h"

#include <ctype.h>
#include <string.h>

#include "analysis/calls.h"
#include "analysis/helpers.h"
#include "analysis/liveness.h"

/* In the order of their addresses. Sets of them are masks. */
struct lodging lodgings[LODGINGS] = {
    {.name = "regsave", .bytes = 4}, {.name = "ptr1", .bytes = 2}, {.name = "ptr2", .bytes = 2},
    {.name = "ptr3", .bytes = 2},    {.name = "ptr4", .bytes = 2}, {.name = "tmp1", .bytes = 1},
    {.name = "tmp2", .bytes = 1},    {.name = "tmp3", .bytes = 1}, {.name = "tmp4", .bytes = 1},
    {.name = "regbank", .bytes = 6},
};

enum {
    PTR1 = 1 << 1,
    TMP1 = 1 << 5,
    REGBANK = 1 << 9,
    ALL = (1 << LODGINGS) - 1
};

static unsigned lodging_named(const struct symbol *symbol)
{
    for (int index = 0; symbol && !symbol->is_label && index < LODGINGS; ++index)
        if (!strcmp(symbol->name, lodgings[index].name))
            return 1u << index;
    return 0;
}

static unsigned used_by_helper(const struct helper *helper)
{
    bool is_simple = helper->memory == PURE && !helper->pops && !helper->pushes;
    return is_simple ? PTR1 | TMP1 : ALL & ~REGBANK;
}

/* Assembly may take a byte and the one after it for a word. */
static unsigned used_by_import(const struct symbol *symbol)
{
    unsigned named = lodging_named(symbol);
    if (named)
        return (named | named << 1) & ALL;
    if (symbol->helper)
        return used_by_helper(symbol->helper);
    bool is_in_library =
        !symbol->module && !symbol->object && islower((unsigned char)*symbol->name);
    return is_in_library ? ALL : 0;
}

static unsigned used_by_call(const struct symbol *callee)
{
    if (callee->function)
        return 0; /* its own calls are studied in their turn */
    if (callee->helper)
        return used_by_helper(callee->helper);
    unsigned used = can_reach_anything(callee) ? ALL : 0;
    EACH (struct object, object, program.objects)
        if (object->summary.visited)
            EACH (struct symbol, symbol, object->mentions)
                used |= symbol->name ? used_by_import(symbol) : 0;
    return used;
}

static void turn_away(unsigned used, const struct places *live)
{
    for (int index = 0; index < LODGINGS; ++index)
        if (used >> index & 1)
            add_places(&lodgings[index].unwelcome, live);
}

/* The places that are written while a lodging holds a value of its own. */
static void note_write(const struct function *function, int index)
{
    struct operand operand = at(function, index)->operand;
    if (operand.mode != DIRECT || operand.place == NO_PLACE ||
        !(opcodes[op_at(function, index)].access & WRITES))
        return;
    for (int lodging = 0; lodging < LODGINGS; ++lodging) {
        struct places own = *global_symbol(lodgings[lodging].name)->places;
        keep_places(&own, live_after(function, index));
        if (!is_empty(&own))
            add_place(&lodgings[lodging].unwelcome, operand.place);
    }
}

void study_lodgings(void)
{
    struct places everything;
    memset(&everything, 0xFF, sizeof everything);
    EACH (struct function, function, program.functions) {
        if (function->symbol->is_pinned)
            turn_away(ALL, &function->summary.reads);
        for (int index = 0; index < function->code.count; ++index) {
            const struct instruction *instruction = at(function, index);
            unsigned named = lodging_named(instruction->operand.symbol);
            struct places live = live_before(function, index);
            add_places(&live, live_after(function, index));
            turn_away(instruction->op == JSR ? used_by_call(instruction->operand.symbol) : named,
                      &live);
            turn_away(named & REGBANK, &everything);
            note_write(function, index);
        }
    }
}
