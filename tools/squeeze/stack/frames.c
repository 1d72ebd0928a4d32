/* Follows the C stack through a function. */
#include <string.h>

#include "analysis/helpers.h"
#include "analysis/liveness.h"
#include "analysis/values.h"
#include "stack.h"

struct cell *root_of(struct cell *cell)
{
    return cell->same_as ? root_of(cell->same_as) : cell;
}

struct cell *cell_at(const struct level *level, int offset)
{
    return root_of(level->cells[level->depth - 1 - offset]);
}

/* A call through a pointer is taken to pop nothing. If it does, the stack will not balance. */
int pops_of(const struct instruction *instruction)
{
    const struct symbol *callee = instruction->operand.symbol;
    if (instruction->op != JSR || !strcmp(callee->name, "callax") ||
        !strcmp(callee->name, "jmpvec"))
        return 0;
    return callee->helper ? callee->helper->pops : callee->signature.stacked_bytes;
}

int pushes_of(const struct instruction *instruction)
{
    const struct symbol *callee = instruction->operand.symbol;
    return instruction->op == JSR && callee->helper ? callee->helper->pushes : 0;
}

static bool arrive(struct level *level, const struct level *from)
{
    if (!level->is_reached) {
        level->is_reached = true;
        level->depth = from->depth;
        memcpy(level->cells, from->cells, sizeof level->cells);
    }
    for (int offset = 0; level->depth == from->depth && offset < level->depth; ++offset)
        if (cell_at(level, offset) != cell_at(from, offset))
            cell_at(from, offset)->same_as = cell_at(level, offset);
    return level->depth == from->depth;
}

static bool find_offset(const struct function *function, int index, struct level *level)
{
    struct operand operand = at(function, index)->operand;
    const struct facts *facts = facts_before(function, index);
    level->offset = UNKNOWN;
    if (operand.symbol != global_symbol("sp"))
        return true;
    if (!is_indirect(operand) || !facts)
        return false;
    struct value offset = value_in(facts, operand.mode == POINTER_Y ? REG_Y : REG_X);
    level->offset = offset.name;
    return is_constant(offset) && offset.name < level->depth &&
           (operand.mode == POINTER_Y || !offset.name);
}

static bool follow(struct frame *frame, int index)
{
    const struct instruction *instruction = at(frame->function, index);
    struct level *level = &frame->levels[index], after = *level;
    int pops = pops_of(instruction), pushes = pushes_of(instruction);
    if (pops == UNKNOWN || pops > level->depth || level->depth + pushes > DEEPEST_STACK ||
        !find_offset(frame->function, index, level))
        return false;
    level->live = live_after(frame->function, index)->words[0] & REGISTERS;
    after.depth -= pops;
    for (int byte = pushes - 1; byte >= 0; --byte)
        after.cells[after.depth++] = level->pushed[byte] = zeroed(sizeof(struct cell));
    if (instruction->op == RTS)
        return !after.depth;
    if (is_jump(instruction->op) &&
        !arrive(&frame->levels[instruction->operand.symbol->position], &after))
        return false;
    return instruction->op == JMP || arrive(level + 1, &after);
}

/* A value that nothing takes is a sign that some call has been misjudged. */
static bool all_are_taken(const struct frame *frame)
{
    int count = frame->function->code.count;
    for (int index = 0; index < count; ++index)
        for (int byte = 0;
             frame->levels[index].is_reached && byte < pops_of(at(frame->function, index)); ++byte)
            cell_at(&frame->levels[index], byte)->is_taken = true;
    for (int index = 0; index < count; ++index)
        for (int byte = 0; byte < frame->levels[index].depth; ++byte)
            if (!cell_at(&frame->levels[index], byte)->is_taken)
                return false;
    return true;
}

void trace_frame(struct frame *frame)
{
    const struct function *function = frame->function;
    int count = function->code.count, parameters = function->symbol->signature.stacked_bytes;
    bool *is_done = zeroed(count);
    frame->levels = zeroed((count + 1) * sizeof *frame->levels);
    if (parameters == UNKNOWN || parameters > 8)
        return;
    frame->levels->is_reached = true;
    while (frame->levels->depth < parameters)
        frame->levels->cells[frame->levels->depth++] = zeroed(sizeof(struct cell));

    index_labels(function);
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (int index = 0; index < count; ++index)
            if (frame->levels[index].is_reached && !is_done[index]) {
                if (!follow(frame, index))
                    return;
                is_done[index] = has_moved = true;
            }
    }
    frame->is_understood = all_are_taken(frame);
}
