/* Rewrites a function to use the homes of its cells. */
#include <string.h>

#include "rewrite/template.h"
#include "stack.h"

static int count_staying(struct cell *const *cells, int count)
{
    int staying = 0;
    for (int byte = 0; byte < count; ++byte)
        staying += root_of(cells[byte])->stays;
    return staying;
}

static void lift_access(struct function *function, int index, const struct level *level)
{
    const struct cell *cell = cell_at(level, level->offset);
    int offset = count_staying(level->cells + level->depth - level->offset, level->offset);
    if (!cell->stays) {
        replace(function, index, op_at(function, index), cell->home);
    } else if (offset != level->offset) {
        if (level->live & Y)
            insert(function, index + 1, LDY, immediate(level->offset));
        insert(function, index, LDY, immediate(offset));
    }
}

static void lift_adjustment(struct function *function, int index, const struct level *level)
{
    int pops = pops_of(at(function, index));
    int bytes = count_staying(level->cells + level->depth - pops, pops) +
                count_staying(level->pushed, pushes_of(at(function, index)));
    if (bytes)
        replace(function, index, JSR, adjustment(pops ? "incsp" : "decsp", bytes));
    else
        erase(function, index, 1);
}

/* An argument that had to wait elsewhere is copied to its parameter at the last moment. */
static void lift_call(struct function *function, int index, const struct level *level)
{
    const struct frame *callee = at(function, index)->operand.symbol->function->frame;
    for (int byte = 0; !callee->takes_pushes && byte < callee->levels->depth; ++byte) {
        struct operand from = cell_at(level, byte)->home, to = cell_at(callee->levels, byte)->home;
        if (!same_operand(from, to)) {
            insert(function, index, STY, to);
            insert(function, index, LDY, from);
        }
    }
}

static void lift_helper(struct function *function, int index, const struct level *level)
{
    const struct instruction *call = at(function, index);
    struct bindings bindings = {0};
    for (int byte = 0; byte < pops_of(call) + pushes_of(call); ++byte) {
        const struct cell *cell =
            pops_of(call) ? cell_at(level, byte) : root_of(level->pushed[byte]);
        if (cell->stays)
            return;
        bindings.of[(int)"mnuv"[byte]] = cell->home;
    }
    for (const char *letter = "pq"; *letter; ++letter)
        if (strstr(expansion_of(call)->code, formatted("cmp %c", *letter)))
            bindings.of[(int)*letter] =
                direct(new_variable("compared", function->symbol->module, 1), 0);
    struct template code, template = parse_template(expansion_of(call)->code);
    fill_in(&template, &bindings, &code);
    substitute(function, index, 1, &code);
}

/* A function whose callers go on pushing takes its arguments off the stack as it starts. */
static void unload_parameters(struct function *function, const struct level *level)
{
    int index = op_at(function, 0) == ENTRY && at(function, 0)->operand.symbol == function->symbol;
    insert(function, index++, PHA, implied);
    for (int byte = 0; byte < level->depth; ++byte) {
        insert(function, index++, LDY, immediate(byte));
        insert(function, index++, LDA, addressed(POINTER_Y, global_symbol("sp"), 0));
        insert(function, index++, STA, cell_at(level, byte)->home);
    }
    insert(function, index++, PLA, implied);
    insert(function, index, JSR, adjustment("incsp", level->depth));
}

void lift_frame(const struct frame *frame)
{
    struct function *function = frame->function;
    for (int index = function->code.count - 1; index >= 0; --index) {
        const struct level *level = &frame->levels[index];
        const struct instruction *instruction = at(function, index);
        if (!level->is_reached)
            continue;
        if (level->offset != UNKNOWN)
            lift_access(function, index, level);
        else if (is_adjustment(instruction))
            lift_adjustment(function, index, level);
        else if (instruction->op == JSR && instruction->operand.symbol->function)
            lift_call(function, index, level);
        else if (expansion_of(instruction))
            lift_helper(function, index, level);
    }
    if (frame->takes_pushes && frame->levels->depth && !cell_at(frame->levels, 0)->stays)
        unload_parameters(function, frame->levels);
}
