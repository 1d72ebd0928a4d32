#include "liveness.h"

#include <string.h>

#include "calls.h"

static LIST(struct places) after, before_label;
static const struct function *analysed;
static unsigned long analysed_at;

static bool works_on_a(const struct instruction *instruction)
{
    return instruction->operand.mode == IMPLIED && opcodes[instruction->op].access;
}

unsigned registers_read(const struct instruction *instruction)
{
    static const unsigned index[TARGET + 1] = {
        [X_INDEXED] = X, [POINTER_X] = X, [Y_INDEXED] = Y, [POINTER_Y] = Y};
    return opcodes[instruction->op].reads | index[instruction->operand.mode] |
           (works_on_a(instruction) ? A : 0);
}

unsigned registers_written(const struct instruction *instruction)
{
    return opcodes[instruction->op].writes | (works_on_a(instruction) ? A : 0);
}

/* Adds the bytes that an operand might stand for. */
static void add_operand(struct operand operand, struct places *set)
{
    if (operand.mode == DIRECT && operand.place != NO_PLACE)
        add_place(set, operand.place);
    else if (is_indexed(operand) && operand.symbol)
        add_places(set, operand.symbol->places);
    else if (is_indirect(operand))
        add_places(set, &pointed_at);
}

void step_back(const struct instruction *instruction, struct places *live)
{
    struct operand operand = instruction->operand;
    if (instruction->op == JSR) {
        const struct summary *summary = summary_of(operand.symbol);
        keep_places(live, &summary->spares);
        add_places(live, &summary->reads);
        live->words[0] |= argument_registers(operand.symbol);
        return;
    }
    if (instruction->op == ENTRY)
        add_places(live, &observed);
    live->words[0] &= ~(uint64_t)registers_written(instruction);
    live->words[0] |= registers_read(instruction);
    if (opcodes[instruction->op].access & READS)
        add_operand(operand, live);
    else if (operand.mode == DIRECT && operand.place != NO_PLACE)
        remove_place(live, operand.place);
    if (is_indirect(operand))
        add_places(live, operand.symbol->places);
}

void add_changes(const struct instruction *instruction, struct places *changes)
{
    changes->words[0] |= registers_written(instruction);
    if (instruction->op == JSR)
        add_places(changes, &summary_of(instruction->operand.symbol)->changes);
    else if (instruction->op == ENTRY)
        add_places(changes, &observed);
    else if (opcodes[instruction->op].access & WRITES)
        add_operand(instruction->operand, changes);
}

bool might_change(const struct instruction *instruction, int place)
{
    struct places changes = {0};
    add_changes(instruction, &changes);
    return has_place(&changes, place);
}

bool might_read(const struct instruction *instruction, int place)
{
    struct places live = {0};
    step_back(instruction, &live);
    return has_place(&live, place);
}

/* Returns what is live on entry. */
static struct places analyse(const struct function *function, const struct places *live_on_return)
{
    int count = function->code.count;
    RESERVE(after, count);
    RESERVE(before_label, count);
    index_labels(function);
    bool has_loop = false;
    for (int index = 0; index < count; ++index)
        if (op_at(function, index) == LABEL)
            before_label.items[index] = (struct places){0};
        else if (is_jump(op_at(function, index)))
            has_loop |= at(function, index)->operand.symbol->position < index;

    struct places live;
    bool grew;
    do {
        grew = false;
        live = (struct places){0};
        for (int index = count - 1; index >= 0; --index) {
            const struct instruction *instruction = at(function, index);
            if (instruction->op == RTS)
                live = *live_on_return;
            else if (instruction->op == JMP)
                live = before_label.items[instruction->operand.symbol->position];
            else if (is_branch(instruction->op))
                add_places(&live, &before_label.items[instruction->operand.symbol->position]);
            else if (instruction->op == LABEL)
                grew |= add_places(&before_label.items[index], &live);
            after.items[index] = live;
            step_back(instruction, &live);
        }
    } while (grew && has_loop);
    return live;
}

struct places live_on_entry(const struct function *function, const struct places *live_on_return)
{
    analysed = NULL;
    return analyse(function, live_on_return);
}

const struct places *live_after(const struct function *function, int index)
{
    if (analysed != function || analysed_at != edits)
        analyse(function, &function->summary.wanted);
    analysed = function;
    analysed_at = edits;
    return &after.items[index];
}

struct places live_before(const struct function *function, int index)
{
    struct places live = *live_after(function, index);
    step_back(at(function, index), &live);
    return live;
}

bool are_dead(const struct function *function, int index, unsigned registers)
{
    return !registers || !(live_after(function, index)->words[0] & registers);
}
