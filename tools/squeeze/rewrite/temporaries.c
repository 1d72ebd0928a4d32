/* Bytes that are put aside for a few instructions. */
#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"

void name_pushed_bytes(struct function *function)
{
    for (int push = function->code.count - 1; push >= 0; --push) {
        if (op_at(function, push) != PHA)
            continue;
        int pull = push + 1;
        while (op_at(function, pull) < JMP && op_at(function, pull) != PHA &&
               op_at(function, pull) != PLA)
            ++pull;
        if (op_at(function, pull) != PLA)
            continue;
        struct operand byte = direct(new_variable("pushed", function->symbol->module, 1), 0);
        replace(function, push, STA, byte);
        replace(function, pull, LDA, byte);
    }
}

/* The one load, in a straight run, that a store is made for; or -1. */
static int only_load(const struct function *function, int store)
{
    int place = at(function, store)->operand.place;
    for (int index = store + 1;; ++index) {
        const struct instruction *next = at(function, index);
        if (next->op == LDA && next->operand.mode == DIRECT && next->operand.place == place)
            return has_place(live_after(function, index), place) ? -1 : index;
        if ((next->op >= JMP && next->op != JSR) || next->op == PHA || next->op == PLA ||
            might_read(next, place) || might_change(next, place))
            return -1;
    }
}

static bool is_idle(const struct function *function, int first, int last, int place)
{
    for (int index = first; index <= last; ++index)
        if (!are_dead(function, index, 1 << place) || might_change(at(function, index), place))
            return false;
    return true;
}

bool hold_in_registers(struct function *function)
{
    bool changed = false;
    for (int store = function->code.count - 1; store >= 0; --store) {
        struct operand operand = at(function, store)->operand;
        if (op_at(function, store) != STA || operand.mode != DIRECT || is_volatile(operand))
            continue;
        int load = only_load(function, store);
        if (load < 0)
            continue;
        enum op put = PHA, get = PLA;
        if (are_dead(function, store, NZ) && is_idle(function, store, load, REG_Y))
            put = TAY, get = TYA;
        else if (are_dead(function, store, NZ) && is_idle(function, store, load, REG_X))
            put = TAX, get = TXA;
        replace(function, store, put, implied);
        replace(function, load, get, implied);
        changed = true;
    }
    return changed;
}
