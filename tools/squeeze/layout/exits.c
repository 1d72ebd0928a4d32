#include "analysis/calls.h"
#include "analysis/liveness.h"
#include "analysis/values.h"
#include "layout.h"

void prepare_exits(struct function *function)
{
    for (int index = 0; index < function->code.count; ++index) {
        const struct facts *facts = facts_before(function, index);
        at(function, index)->may_test =
            op_at(function, index) == JMP && are_dead(function, index, NZ | V);
        at(function, index)->sure_branch = 0;
        for (enum op branch = BCC; facts && branch <= BMI; ++branch)
            if (is_sure_to_branch(branch, facts))
                at(function, index)->sure_branch = branch;
    }
    update_summary(function);
    for (int index = 0; index < function->code.count; ++index)
        if (op_at(function, index) == JMP && op_at(function, destination(function, index)) == RTS)
            replace(function, index, RTS, implied);

    index_labels(function);
    for (int index = function->code.count - 1; index >= 0; --index)
        if (op_at(function, index) == LABEL && !at(function, index)->operand.symbol->uses)
            erase(function, index, 1);
    if (ends_flow(op_at(function, function->code.count - 2)))
        erase(function, function->code.count - 1, 1);
}
