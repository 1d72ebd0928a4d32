/* Removes instructions whose results nobody reads. */
#include "analysis/liveness.h"
#include "rewrite.h"

static bool is_dead(const struct instruction *instruction, const struct places *live)
{
    enum op op = instruction->op;
    struct operand operand = instruction->operand;
    if (op >= JMP || op == PHA || op == PLA || is_volatile(operand))
        return false;
    if (opcodes[op].access & WRITES && in_memory(operand) &&
        (operand.mode != DIRECT || has_place(live, operand.place)))
        return false;
    return !(live->words[0] & registers_written(instruction));
}

static bool sweep(struct function *function)
{
    int count = function->code.count, kept = count;
    struct places live = {0};
    live_after(function, 0);
    /* What is kept gathers at the end. Nothing counts as an edit until the sweep is over. */
    for (int index = count - 1; index >= 0; --index) {
        struct instruction instruction = *at(function, index);
        if (is_jump(instruction.op) || instruction.op == RTS)
            live = *live_after(function, index);
        if (!is_dead(&instruction, &live)) {
            step_back(&instruction, &live);
            *at(function, --kept) = instruction;
        }
    }
    if (kept)
        erase(function, 0, kept);
    return kept;
}

bool remove_dead_code(struct function *function)
{
    bool changed = false;
    while (sweep(function))
        changed = true;
    return changed;
}
