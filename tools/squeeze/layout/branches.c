/* A branch reaches 128 bytes back and 127 on. One that must go further borrows a jump or an RTS
 * within reach, or else becomes the opposite branch over a jump of its own. */
#include <stdlib.h>

#include "addresses.h"
#include "layout.h"

static bool does_as_well(const struct function *section, int branch, int other)
{
    if (op_at(section, other - 1) == ENTRY)
        return false;
    if (op_at(section, other) == RTS)
        return goes_to_rts(section, branch);
    if (at(section, other)->operand.symbol != at(section, branch)->operand.symbol)
        return false;
    /* Only a jump that will stay a JMP, or a branch on the way, so that none goes round in circles.
     */
    int end = label_of(section, branch);
    if (op_at(section, other) == JMP)
        return !at(section, other)->sure_branch;
    return op_at(section, other) == op_at(section, branch) && in_reach(other, end);
}

static bool borrow(struct function *section, int branch)
{
    int best = -1;
    for (int other = branch > 128 ? branch - 128 : 0;
         other < section->code.count && other < branch + 128; ++other)
        if (in_reach(branch, other) && does_as_well(section, branch, other) &&
            (best < 0 || abs(other - branch) < abs(best - branch)))
            best = other;
    if (best < 0)
        return false;
    branch += best <= branch;
    insert(section, best, LABEL, target(new_label()));
    at(section, branch)->operand = at(section, best)->operand;
    return true;
}

static void lengthen(struct function *section, int branch)
{
    struct operand far = at(section, branch)->operand, next = target(new_label());
    bool returns = goes_to_rts(section, branch);
    enum op op = op_at(section, branch);
    replace(section, branch, LABEL, next);
    insert(section, branch, returns ? RTS : JMP, returns ? implied : far);
    insert(section, branch, opposite_branch(op), next);
}

/* Tail calls and returns have made new branches over jumps. */
static void shorten(struct function *section)
{
    for (int index = 0; index < section->code.count; ++index) {
        measure(section);
        if (!skips_one(section, index))
            continue;
        enum op opposite = opposite_branch(op_at(section, index));
        if (op_at(section, index + 1) == JMP) {
            replace(section, index, opposite, at(section, index + 1)->operand);
            erase(section, index + 1, 1);
        }
    }
}

void fit_branches(struct function *section)
{
    shorten(section);
    measure(section);
    for (bool changed = true; changed;) {
        changed = false;
        for (int index = 0; index < section->code.count; ++index) {
            struct instruction *jump = at(section, index);
            if (!is_short(jump) || in_reach(index, label_of(section, index)))
                continue;
            if (jump->op == JMP)
                jump->sure_branch = 0;
            else if (!borrow(section, index))
                lengthen(section, index);
            measure(section);
            changed = true;
        }
    }
}
