/* cc65 copies a pointer to ptr1 before each use. One that lives in zero page can be used as it is.
 */
#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"

/* Pointers that are live all the time get no more than their share of zero page. */
static bool can_be_pointer(const struct function *function, struct operand variable)
{
    const struct symbol *symbol = variable.symbol;
    if (!symbol->datum || variable.offset + 2 > symbol->datum->reserved)
        return false;
    if (!is_movable(symbol) || symbol->is_pointer)
        return symbol->in_zero_page || symbol->is_pointer;
    int taken = symbol->datum->reserved;
    EACH (struct symbol, other, program.symbols)
        if (other->is_pointer && is_movable(other) &&
            (other->is_external || has_place(&function->summary.wanted, direct(other, 0).place)))
            taken += other->datum->reserved;
    return taken <= spare_zero_page() / 3;
}

bool try_own_pointers(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index) {
        struct operand pointer = at(function, index)->operand;
        if (!is_indirect(pointer) || !pointer.symbol->is_scratch || !facts_before(function, index))
            continue;
        struct facts facts = *facts_before(function, index);
        for (int fact = 0; fact < facts.count; ++fact) {
            int place = facts.known[fact].place;
            if (place < FIRST_BYTE || place >= MAX_PLACES ||
                !can_be_pointer(function, operand_at(place)) ||
                !is_copy_of(&facts, pointer, operand_at(place)))
                continue;
            struct operand own = operand_at(place);
            struct trial trial = begin_trial(function);
            for (int user = index; user < function->code.count; ++user)
                if (is_indirect(at(function, user)->operand) &&
                    at(function, user)->operand.symbol == pointer.symbol &&
                    facts_before(function, user) &&
                    is_copy_of(facts_before(function, user), pointer, own))
                    replace(function, user, op_at(function, user),
                            addressed(at(function, user)->operand.mode, own.symbol, own.offset));
            if (end_trial(function, trial))
                changed = own.symbol->is_pointer = true;
            break;
        }
    }
    return changed;
}
