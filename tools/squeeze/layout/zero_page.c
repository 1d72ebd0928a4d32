/* Variables that are never live at once share bytes, in one pool in zero page and one in BSS.
 *
 * Both must be cleared when the program starts. */
#include <err.h>
#include <stdlib.h>

#include "analysis/liveness.h"
#include "layout.h"
#include "lodgings.h"

#define POOL_ROOM (MAX_PLACES * 2)

struct variable {
    struct symbol *symbol;
    float worth;
    int order;
};

/* For each byte, the bytes that are live when it is written. */
static struct places clashes[MAX_PLACES];
static float worth[MAX_PLACES];

/* For each byte of each pool, the bytes of variables that live there. */
typedef LIST(int) place_list;
static place_list tenants[2][POOL_ROOM], lodgers[LODGINGS][8];

static void study(const struct function *function)
{
    for (int index = 0; index < function->code.count; ++index) {
        const struct instruction *instruction = at(function, index);
        struct operand operand = instruction->operand;
        if (operand.mode != DIRECT || operand.place == NO_PLACE)
            continue;
        worth[operand.place] += 1 + instruction->heat / 4;
        if (opcodes[instruction->op].access & WRITES)
            add_places(&clashes[operand.place], live_after(function, index));
    }
}

/* A test may read an external variable at any time, so that has bytes to itself. */
static bool keeps_to_itself(const struct symbol *symbol)
{
    return symbol->is_external && !symbol->is_scratch;
}

static bool clash(int one, int other)
{
    const struct symbol *first = operand_at(one).symbol, *second = operand_at(other).symbol;
    const struct part *part = first->module->part, *other_part = second->module->part;
    if (part != other_part && part->is_choice && other_part->is_choice)
        return false;
    return keeps_to_itself(first) || keeps_to_itself(second) || has_place(&clashes[one], other) ||
           has_place(&clashes[other], one);
}

static bool fits(struct symbol *symbol, const place_list *homes)
{
    for (int offset = 0; offset < symbol->datum->reserved; ++offset)
        for (int tenant = 0; tenant < homes[offset].count; ++tenant)
            if (clash(direct(symbol, offset).place, homes[offset].items[tenant]))
                return false;
    return true;
}

static void move_in(struct symbol *symbol, place_list *homes, const char *pool, int home)
{
    for (int offset = 0; offset < symbol->datum->reserved; ++offset)
        APPEND(homes[home + offset], direct(symbol, offset).place);
    symbol->pool = pool;
    symbol->home = home;
}

static bool lodge(struct symbol *symbol)
{
    for (int index = 0; index < LODGINGS && !keeps_to_itself(symbol); ++index) {
        struct places refused = lodgings[index].unwelcome;
        keep_places(&refused, symbol->places);
        if (!is_empty(&refused))
            continue;
        for (int home = 0; home + symbol->datum->reserved <= lodgings[index].bytes; ++home)
            if (fits(symbol, &lodgers[index][home])) {
                move_in(symbol, lodgers[index], lodgings[index].name, home);
                return symbol->in_zero_page = true;
            }
    }
    return false;
}

static bool house(struct symbol *symbol, bool in_zero_page, int room)
{
    int size = symbol->datum->reserved, home = 0;
    while (home + size <= room && !fits(symbol, &tenants[in_zero_page][home]))
        ++home;
    if (home + size > room)
        return false;
    move_in(symbol, tenants[in_zero_page], pool_names[in_zero_page], home);
    if (home + size > program.pool_bytes[in_zero_page])
        program.pool_bytes[in_zero_page] = home + size;
    symbol->in_zero_page = in_zero_page;
    return true;
}

static int by_worth(const void *left, const void *right)
{
    const struct variable *one = left, *other = right;
    if (one->symbol->is_pointer != other->symbol->is_pointer)
        return other->symbol->is_pointer - one->symbol->is_pointer;
    if (one->worth != other->worth)
        return one->worth < other->worth ? 1 : -1;
    return one->order - other->order;
}

static float worth_of_a_byte(struct symbol *symbol)
{
    float sum = 0;
    for (int offset = 0; offset < symbol->datum->reserved; ++offset)
        sum += worth[direct(symbol, offset).place];
    return sum / symbol->datum->reserved * symbol->module->part->weight;
}

void place_variables(void)
{
    LIST(struct variable) variables = {0};
    EACH (struct function, function, program.functions)
        study(function);
    EACH (struct symbol, symbol, program.symbols)
        if (symbol->is_used && is_movable(symbol))
            APPEND(variables, ((struct variable){symbol, worth_of_a_byte(symbol), symbol_index}));
    if (variables.count)
        qsort(variables.items, variables.count, sizeof *variables.items, by_worth);

    study_lodgings();
    int room = spare_zero_page();
    for (int index = 0; index < variables.count; ++index) {
        struct symbol *symbol = variables.items[index].symbol;
        if (lodge(symbol) || house(symbol, true, room))
            continue;
        if (symbol->is_pointer)
            errx(1, "zero page has no room for the pointer %s", symbol->name);
        symbol->in_zero_page = false;
        symbol->datum->segment = "BSS";
        /* The other choices would have to leave room for it in the pool. */
        if (!symbol->module->part->is_choice)
            house(symbol, false, POOL_ROOM);
    }
    zero_page_is_settled = true;
}
