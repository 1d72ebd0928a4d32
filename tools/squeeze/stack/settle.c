/* Decides which cells must stay on the stack, and gives the others a home. */
#include "analysis/calls.h"
#include "stack.h"

static bool has_changed;

static void set(bool *flag)
{
    has_changed |= !*flag;
    *flag = true;
}

static struct frame *frame_called(const struct instruction *instruction)
{
    const struct symbol *callee = instruction->operand.symbol;
    return instruction->op == JSR && callee->function ? callee->function->frame : NULL;
}

/* If one of the cells stays, or `must`, they all do. Returns whether they do. */
static bool stay_together(struct cell *const *cells, int count, bool must)
{
    for (int byte = 0; byte < count; ++byte)
        must |= root_of(cells[byte])->stays;
    for (int byte = 0; must && byte < count; ++byte)
        set(&root_of(cells[byte])->stays);
    return must;
}

/* Reaching a byte that stays past some that do not takes a new Y, which spoils N and Z. */
static bool can_change_y(const struct instruction *instruction, const struct level *level)
{
    return !(level->live & NZ) || (!(level->live & Y) && instruction->op != STA);
}

static void constrain(const struct frame *frame, int index)
{
    const struct instruction *instruction = at(frame->function, index);
    const struct level *level = &frame->levels[index];
    struct cell *const *top = level->cells + level->depth;
    int pops = pops_of(instruction);
    if (level->offset != UNKNOWN && cell_at(level, level->offset)->stays &&
        !can_change_y(instruction, level))
        stay_together(top - level->offset, level->offset, true);
    if (instruction->op != JSR || is_adjustment(instruction))
        return;

    struct frame *callee = frame_called(instruction);
    const struct expansion *expansion = expansion_of(instruction);
    bool needs_stack = callee ? callee->takes_pushes : !expansion || expansion->dead & level->live;
    stay_together(level->pushed, pushes_of(instruction), needs_stack);
    if (stay_together(top - pops, pops, needs_stack) && callee)
        set(&callee->takes_pushes);
}

/* What is on the stack during a call that can come back to this function must stay there. */
static void guard_recursion(const struct frame *frame)
{
    for (int index = 0; index < frame->function->code.count; ++index) {
        const struct instruction *call = at(frame->function, index);
        const struct level *level = &frame->levels[index];
        if (level->is_reached && call->op == JSR &&
            can_reach(call->operand.symbol, frame->function))
            stay_together(level->cells, level->depth - pops_of(call), true);
    }
}

static void constrain_frame(struct frame *frame)
{
    const struct function *function = frame->function;
    if (!frame->is_understood || function->symbol->is_pinned || function->symbol->is_escaped)
        set(&frame->takes_pushes);
    if (frame->is_understood && stay_together(frame->levels->cells, frame->levels->depth, false))
        set(&frame->takes_pushes);
    for (int index = 0; index < function->code.count; ++index)
        if (frame->is_understood && frame->levels[index].is_reached)
            constrain(frame, index);
        else if (!frame->is_understood && frame_called(at(function, index)))
            set(&frame_called(at(function, index))->takes_pushes);
}

/* Gives cells, lowest first, the bytes of one new variable. */
static void house(struct cell *const *cells, int count, int step, const struct function *owner)
{
    struct symbol *variable = NULL;
    for (int byte = 0; byte < count; ++byte) {
        struct cell *cell = root_of(cells[byte * step]);
        if (cell->stays || cell->home.symbol)
            continue;
        if (!variable)
            variable = new_variable(formatted("%s_argument", owner->symbol->written),
                                    owner->symbol->module, count);
        cell->home = direct(variable, byte);
    }
}

static void house_parameters(const struct frame *frame)
{
    const struct signature *signature = &frame->function->symbol->signature;
    for (int parameter = 0, top = 0; top < frame->levels->depth; ++parameter) {
        top += signature->sizes[parameter];
        house(frame->levels->cells + top - 1, signature->sizes[parameter], -1, frame->function);
    }
}

/* Whether a cell is on the stack through some other call that can lead to this callee. */
static bool waits_through(const struct frame *frame, const struct cell *cell,
                          const struct function *callee)
{
    for (int index = 0; index < frame->function->code.count; ++index) {
        const struct instruction *call = at(frame->function, index);
        const struct level *level = &frame->levels[index];
        for (int byte = pops_of(call); call->op == JSR && byte < level->depth; ++byte)
            if (cell_at(level, byte) == cell && can_reach(call->operand.symbol, callee))
                return true;
    }
    return false;
}

static void house_pushes(const struct frame *frame)
{
    int count = frame->function->code.count;
    for (int index = 0; index < count; ++index) {
        const struct frame *callee = frame_called(at(frame->function, index));
        const struct level *level = &frame->levels[index];
        for (int byte = 0;
             level->is_reached && callee && !callee->takes_pushes && byte < callee->levels->depth;
             ++byte) {
            struct cell *cell = cell_at(level, byte);
            if (!cell->home.symbol && !waits_through(frame, cell, callee->function))
                cell->home = cell_at(callee->levels, byte)->home;
        }
    }
    for (int index = 0; index < count; ++index) {
        int pushes = frame->levels[index].is_reached ? pushes_of(at(frame->function, index)) : 0;
        for (int first = 0; first < pushes; first += 4)
            house(frame->levels[index].pushed + first, pushes - first < 4 ? pushes - first : 4, 1,
                  frame->function);
    }
}

void take_values_off_stack(void)
{
    survey_program();
    EACH (struct function, function, program.functions)
        spell_out_frame_helpers(function);
    survey_program();
    EACH (struct function, function, program.functions) {
        function->frame = zeroed(sizeof *function->frame);
        function->frame->function = function;
        trace_frame(function->frame);
        if (function->frame->is_understood)
            guard_recursion(function->frame);
    }
    do {
        has_changed = false;
        EACH (struct function, function, program.functions)
            constrain_frame(function->frame);
    } while (has_changed);

    void (*const steps[])(const struct frame *) = {house_parameters, house_pushes, lift_frame};
    for (size_t step = 0; step < sizeof steps / sizeof *steps; ++step)
        EACH (struct function, function, program.functions)
            if (function->frame->is_understood)
                steps[step](function->frame);
}
