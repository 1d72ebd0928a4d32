#include "code.h"

#include <string.h>

unsigned long edits;
bool zero_page_is_settled;

void replace(struct function *function, int index, enum op op, struct operand operand)
{
    at(function, index)->op = op;
    at(function, index)->operand = operand;
    ++edits;
}

void splice(struct function *function, int index, int removed, const struct instruction *added,
            int count)
{
    int after = function->code.count - index - removed;
    function->code.count += count - removed;
    RESERVE(function->code, function->code.count + 1);
    memmove(at(function, index + count), at(function, index + removed), after * sizeof *added);
    for (int done = 0; done < count; ++done)
        *at(function, index + done) = added[done];
    ++edits;
}

void insert(struct function *function, int index, enum op op, struct operand operand)
{
    struct instruction added = {.origin = function->symbol};
    if (function->code.count)
        added = *at(function, index < function->code.count ? index : index - 1);
    added.op = op;
    added.operand = operand;
    added.sure_branch = 0;
    added.may_test = false;
    splice(function, index, 0, &added, 1);
}

void erase(struct function *function, int index, int count)
{
    splice(function, index, count, NULL, 0);
}

void move_code(struct function *function, int first, int count, int before)
{
    struct instruction moved[count];
    memcpy(moved, at(function, first), sizeof moved);
    erase(function, first, count);
    splice(function, before > first ? before - count : before, 0, moved, count);
}

struct symbol *label_at(struct function *function, int index)
{
    if (op_at(function, index) != LABEL)
        insert(function, index, LABEL, target(new_label()));
    return at(function, index)->operand.symbol;
}

void index_labels(const struct function *function)
{
    static const struct function *indexed;
    static unsigned long indexed_at;
    if (indexed == function && indexed_at == edits)
        return;
    indexed = function;
    indexed_at = edits;

    for (int index = 0; index < function->code.count; ++index)
        if (op_at(function, index) == LABEL) {
            at(function, index)->operand.symbol->position = index;
            at(function, index)->operand.symbol->uses = 0;
        }
    for (int index = 0; index < function->code.count; ++index)
        if (is_jump(op_at(function, index)))
            ++at(function, index)->operand.symbol->uses;
}

int past_labels(const struct function *function, int index)
{
    while (op_at(function, index) == LABEL)
        ++index;
    return index;
}

int destination(const struct function *function, int index)
{
    index_labels(function);
    return past_labels(function, at(function, index)->operand.symbol->position);
}

bool same_instruction(const struct instruction *one, const struct instruction *other)
{
    return one->op == other->op && same_operand(one->operand, other->operand);
}

static bool has_short_address(struct operand operand)
{
    if (!operand.symbol)
        return operand.offset < 256;
    return operand.symbol->in_zero_page ||
           (!zero_page_is_settled && operand.mode == DIRECT && is_movable(operand.symbol));
}

int bytes_of(const struct instruction *instruction)
{
    switch (instruction->operand.mode) {
    case IMPLIED:
        return 1;
    case TARGET:
        return instruction->op >= LABEL ? 0 : is_branch(instruction->op) ? 2 : 3;
    case DIRECT:
    case X_INDEXED:
        return has_short_address(instruction->operand) ? 2 : 3;
    case Y_INDEXED:
        return instruction->op == LDX && has_short_address(instruction->operand) ? 2 : 3;
    default:
        return 2;
    }
}

/* Near enough to choose between two ways of doing a thing. */
int cycles_of(const struct instruction *instruction)
{
    enum op op = instruction->op;
    if (op >= LABEL)
        return 0;
    if (op == JSR || op == RTS)
        return 6;
    if (op == PHA || op == PLA || is_jump(op))
        return 3;
    if (!in_memory(instruction->operand))
        return 2;
    int changing = opcodes[op].access == (READS | WRITES) ? 2 : 0;
    return changing + (is_indirect(instruction->operand) ? 5 : 1 + bytes_of(instruction));
}
