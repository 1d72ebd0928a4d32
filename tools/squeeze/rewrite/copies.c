/* Ways to make a temporary needless, by choosing where a value is stored and read. */
#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"

static bool only_reads(const struct instruction *instruction, int place)
{
    return opcodes[instruction->op].access == READS && instruction->operand.mode == DIRECT &&
           instruction->operand.place == place && place != NO_PLACE;
}

static bool hold_the_same(const struct facts *facts, int one, int other)
{
    return facts && same_value(value_in(facts, one), value_in(facts, other));
}

/* The oldest other byte of memory with the value that an instruction reads, or NO_PLACE. */
static int other_copy(const struct function *function, int index)
{
    const struct instruction *reader = at(function, index);
    const struct facts *facts = facts_before(function, index);
    for (int fact = 0; facts && fact < facts->count; ++fact) {
        int place = facts->known[fact].place;
        if (place >= FIRST_BYTE && place != reader->operand.place &&
            hold_the_same(facts, place, reader->operand.place) &&
            has_mode(reader->op, operand_at(place).mode))
            return place;
    }
    return NO_PLACE;
}

bool try_other_copies(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index) {
        int place = at(function, index)->operand.place;
        if (!only_reads(at(function, index), place) ||
            has_place(live_after(function, index), place))
            continue;
        int copy = other_copy(function, index);
        if (copy == NO_PLACE)
            continue;
        struct trial trial = begin_trial(function);
        for (int reader = index; reader >= 0 && !might_change(at(function, reader), place);
             --reader)
            if (only_reads(at(function, reader), place) &&
                has_mode(op_at(function, reader), operand_at(copy).mode) &&
                hold_the_same(facts_before(function, reader), place, copy))
                replace(function, reader, op_at(function, reader), operand_at(copy));
        changed |= end_trial(function, trial);
    }
    return changed;
}

/* A value that is only carried in X or Y may be cheaper to fetch again when it is wanted. */
bool try_fetching_again(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index) {
        enum op op = op_at(function, index);
        int reg = op == TXA ? REG_X : REG_Y;
        if ((op != TXA && op != TYA) || !are_dead(function, index, 1 << reg) ||
            !facts_before(function, index))
            continue;
        struct facts facts = *facts_before(function, index);
        for (int fact = 0; fact < facts.count; ++fact) {
            int place = facts.known[fact].place;
            if (place < FIRST_BYTE || !hold_the_same(&facts, place, reg))
                continue;
            struct trial trial = begin_trial(function);
            replace(function, index, LDA, operand_at(place));
            changed |= end_trial(function, trial);
            break;
        }
    }
    return changed;
}

/* The earliest point in a straight run at which a store could be made from A instead, or -1. */
static int earliest_store(const struct function *function, int store)
{
    int place = at(function, store)->operand.place, best = -1;
    struct value value =
        value_in(facts_before(function, store), REG_A + op_at(function, store) - STA);
    bool has_been_elsewhere = op_at(function, store) != STA;
    for (int index = store - 1; index >= 0 && !is_constant(value); --index) {
        const struct instruction *passed = at(function, index);
        if ((passed->op >= JMP && passed->op != JSR) || is_volatile(passed->operand) ||
            might_read(passed, place) || might_change(passed, place))
            break;
        if (!same_value(value_in(facts_before(function, index), REG_A), value))
            has_been_elsewhere = true;
        else if (has_been_elsewhere)
            best = index;
    }
    return best;
}

bool try_earlier_stores(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index) {
        struct operand operand = at(function, index)->operand;
        if (!is_store(op_at(function, index)) || operand.mode != DIRECT || is_volatile(operand) ||
            !facts_before(function, index))
            continue;
        int earlier = earliest_store(function, index);
        if (earlier < 0)
            continue;
        struct trial trial = begin_trial(function);
        erase(function, index, 1);
        insert(function, earlier, STA, operand);
        changed |= end_trial(function, trial);
    }
    return changed;
}

/* Where paths meet that have each stored A in one variable, a single store may do for them all. */
bool try_later_stores(struct function *function)
{
    bool changed = false;
    for (int label = 1; label < function->code.count; ++label) {
        if (op_at(function, label) != LABEL || !facts_before(function, label))
            continue;
        struct facts facts = *facts_before(function, label);
        for (int fact = 0; fact < facts.count; ++fact) {
            int place = facts.known[fact].place;
            if (place < FIRST_BYTE || place >= MAX_PLACES || !hold_the_same(&facts, place, REG_A) ||
                !has_place(live_after(function, label), place) ||
                !has_place(&function->summary.changes, place))
                continue;
            struct trial trial = begin_trial(function);
            insert(function, label + 1, STA, operand_at(place));
            if (end_trial(function, trial)) {
                changed = true;
                break;
            }
        }
    }
    return changed;
}

/* Assembly that returns a byte clears X. Saying so after the call may simplify what follows. */
bool try_clear_high_bytes(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index)
        if (op_at(function, index) == JSR &&
            at(function, index)->operand.symbol->signature.returns_byte &&
            !are_dead(function, index, X)) {
            struct trial trial = begin_trial(function);
            insert(function, index + 1, LDX, immediate(0));
            changed |= end_trial(function, trial);
        }
    return changed;
}
