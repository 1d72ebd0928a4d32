#include "spots.h"

#include <string.h>

#define LONGEST_SKIP  6    /* instructions */
#define OTHER_SEGMENT 0.3f /* the worth of a byte in an overlay, or in code that runs once */
#define TABLE_SIZE    65521

struct key {
    const void *symbol;
    int op, mode, offset, skip;
};

static int token_of(struct key key)
{
    static struct key table[TABLE_SIZE];
    static bool is_taken[TABLE_SIZE];
    static int tokens[TABLE_SIZE], count;
    size_t slot =
        ((size_t)key.symbol / 16 * 31 + key.op * 7919u + key.offset * 131u + key.mode) % TABLE_SIZE;
    while (is_taken[slot] && memcmp(&table[slot], &key, sizeof key))
        slot = (slot + 1) % TABLE_SIZE;
    if (!is_taken[slot] && count < TABLE_SIZE / 2) {
        is_taken[slot] = true;
        table[slot] = key;
        tokens[slot] = ++count;
    }
    return tokens[slot];
}

static struct key key_of(const struct instruction *instruction)
{
    struct operand operand = instruction->operand;
    struct key key = {operand.symbol, instruction->op, operand.mode, operand.offset, 0};
    if (in_memory(operand) && operand.symbol && operand.symbol->pool) {
        key.symbol = operand.symbol->pool;
        key.offset += operand.symbol->home;
    }
    return key;
}

static void count_label_uses(void)
{
    for (int pass = 0; pass < 2; ++pass)
        EACH (struct function, function, program.functions)
            for (int index = 0; index < function->code.count; ++index) {
                const struct instruction *instruction = at(function, index);
                if (pass == 0 && instruction->op == LABEL)
                    instruction->operand.symbol->uses = 0;
                if (pass == 1 && instruction->op < LABEL && instruction->operand.mode == TARGET)
                    ++instruction->operand.symbol->uses;
            }
}

/* How far on a branch's label is, if it is near and has no other use; otherwise 0. */
static int skip_of(const struct function *function, int branch)
{
    const struct symbol *label = at(function, branch)->operand.symbol;
    for (int skip = 1; skip <= LONGEST_SKIP && label->uses == 1; ++skip)
        if (op_at(function, branch + skip) == LABEL &&
            at(function, branch + skip)->operand.symbol == label)
            return skip;
    return 0;
}

static int section_of(const struct function *function)
{
    const struct part *part = function->symbol->module->part;
    if (part == program.parts.items[0] && !strcmp(function->segment, "CODE"))
        return 0;
    int section = 1;
    EACH (struct function, other, program.functions) {
        if (other->symbol->module->part == part && !strcmp(other->segment, function->segment))
            break;
        ++section;
    }
    return section;
}

static void list_function(spot_list *spots, struct function *function)
{
    int first = spots->count, section = section_of(function);
    float weight = function->symbol->module->part->weight;
    if (strcmp(function->segment, "CODE"))
        weight *= OTHER_SEGMENT;
    for (int index = 0; index <= function->code.count; ++index)
        APPEND(*spots, ((struct spot){function, index, UNIQUE, section, 0, weight, 0}));
    for (int index = 0; index < function->code.count; ++index) {
        const struct instruction *instruction = at(function, index);
        struct spot *spot = &spots->items[first + index];
        int skip = is_branch(instruction->op) ? skip_of(function, index) : 0;
        spot->bytes =
            instruction->op == JMP && instruction->sure_branch ? 2 : bytes_of(instruction);
        if (skip) {
            spot->token = token_of((struct key){.op = instruction->op, .skip = skip});
            spot->nesting = 1;
            spot[skip].token = token_of((struct key){.op = LABEL});
            spot[skip].nesting = -1;
        } else if (instruction->op <= RTS && instruction->op != PHA && instruction->op != PLA) {
            spot->token = token_of(key_of(instruction));
        }
    }
}

void list_spots(spot_list *spots)
{
    spots->count = 0;
    count_label_uses();
    EACH (struct function, function, program.functions)
        list_function(spots, function);
}
