/* Without a profile, a branch is taken half the time and a loop goes round a few times. */
#include "layout.h"

#define LOOP_TURNS 4

static void follow_branches(struct function *function)
{
    float *arriving = zeroed(function->code.count * sizeof *arriving), heat = function->heat;
    index_labels(function);
    for (int index = 0; index < function->code.count; ++index) {
        struct instruction *instruction = at(function, index);
        heat += arriving[index];
        if (instruction->op == ENTRY && instruction->operand.symbol->is_hot)
            heat = 1;
        instruction->heat = heat;
        if (is_jump(instruction->op) && instruction->operand.symbol->position > index) {
            heat /= instruction->op == JMP ? 1 : 2;
            arriving[instruction->operand.symbol->position] += heat;
        }
        if (instruction->op == JMP)
            heat = 0;
    }
}

/* A loop within a loop counts for no more. Nor does the one that calls the hot functions. */
static void allow_for_loops(struct function *function)
{
    int top = function->code.count;
    for (int index = top - 1; index >= 0; --index) {
        if (is_jump(op_at(function, index)) && destination(function, index) < top &&
            destination(function, index) <= index &&
            at(function, destination(function, index))->heat)
            top = destination(function, index);
        if (index >= top)
            at(function, index)->heat *= LOOP_TURNS;
        if (index == top)
            top = function->code.count;
    }
}

void estimate_heat(void)
{
    /* Callers come last in the list. */
    for (int index = program.functions.count - 1; index >= 0; --index) {
        struct function *function = program.functions.items[index];
        follow_branches(function);
        allow_for_loops(function);
        for (int call = 0; call < function->code.count; ++call)
            if (op_at(function, call) == JSR && at(function, call)->operand.symbol->function)
                at(function, call)->operand.symbol->function->heat += at(function, call)->heat;
    }
}
