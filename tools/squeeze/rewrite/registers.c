/* Keeps a copy of a variable in X or Y, so that its loads, and perhaps then its stores, can go. */
#include <string.h>

#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"

static bool names(const struct instruction *instruction, int place)
{
    return instruction->operand.mode == DIRECT && instruction->operand.place == place;
}

static bool can_copy_a(const struct function *function, int store, int reg)
{
    const struct facts *facts = facts_before(function, store);
    return facts && are_dead(function, store, 1 << reg) &&
           (are_dead(function, store, NZ) ||
            same_value(value_in(facts, FLAG_Z), value_in(facts, REG_A)));
}

/* Where the variable's life ends, going straight down the code from a store. */
static int end_of_life(const struct function *function, int store, int *loads)
{
    int place = at(function, store)->operand.place, index = store + 1;
    for (; index < function->code.count - 1; ++index) {
        *loads += is_load(op_at(function, index)) && names(at(function, index), place);
        if (op_at(function, index) == LABEL && !has_place(live_after(function, index), place))
            break;
    }
    return index;
}

static void read_register_instead(struct function *function, int place, int reg)
{
    for (int index = function->code.count - 1; index >= 0; --index) {
        enum op op = op_at(function, index);
        if (!is_load(op) || !names(at(function, index), place) || !facts_before(function, index) ||
            !same_value(value_in(facts_before(function, index), reg),
                        value_in(facts_before(function, index), place)))
            continue;
        if (op == LDA)
            replace(function, index, reg == REG_X ? TXA : TYA, implied);
        else if ((int)op == LDA + reg && are_dead(function, index, NZ))
            erase(function, index, 1);
    }
}

static bool try_register(struct function *function, int store, int reg)
{
    struct operand variable = at(function, store)->operand;
    int loads = 0, end = end_of_life(function, store, &loads);
    if (!loads || !can_copy_a(function, store, reg))
        return false;
    struct trial trial = begin_trial(function);
    bool is_possible[end + 1];
    memset(is_possible, 0, sizeof is_possible);
    for (int index = store; index <= end; ++index)
        is_possible[index] = names(at(function, index), variable.place) &&
                             (op_at(function, index) == STA ? can_copy_a(function, index, reg)
                                                            : are_dead(function, index, 1 << reg));
    for (int index = end; index >= store; --index) {
        enum op op = op_at(function, index);
        if (is_possible[index] && op == STA) {
            insert(function, index + 1, reg == REG_X ? TAX : TAY, implied);
        } else if (is_possible[index] && (op == INC || op == DEC)) {
            replace(function, index, STA + reg, variable);
            insert(function, index, op + reg, implied);
            insert(function, index, LDA + reg, variable);
        }
    }
    read_register_instead(function, variable.place, reg);
    return end_trial(function, trial);
}

bool try_registers(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index)
        for (int reg = REG_Y; reg >= REG_X; --reg)
            if (op_at(function, index) == STA && at(function, index)->operand.mode == DIRECT &&
                !is_volatile(at(function, index)->operand))
                changed |= try_register(function, index, reg);
    return changed;
}
