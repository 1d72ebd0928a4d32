/* Straightens the flow of control. */
#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"

#define LOOK_AHEAD 8 /* instructions that a jump may be taken past */

static bool remove_unreachable(struct function *function)
{
    int kept = 0, count = function->code.count;
    bool is_reached = true;
    index_labels(function);
    for (int index = 0; index < count; ++index) {
        struct instruction instruction = *at(function, index);
        if (instruction.op == LABEL && !instruction.operand.symbol->uses)
            continue;
        is_reached |= instruction.op == LABEL;
        if (is_reached || instruction.op == RTS || instruction.op == ENTRY)
            *at(function, kept++) = instruction;
        is_reached &= !ends_flow(instruction.op);
    }
    if (kept < count)
        erase(function, kept, count - kept);
    return kept < count;
}

static bool retarget(struct function *function, int jump, int index)
{
    while (op_at(function, index - 1) == LABEL)
        --index;
    if (op_at(function, index) != LABEL && index <= jump)
        ++jump;
    struct symbol *label = label_at(function, index);
    if (at(function, jump)->operand.symbol == label)
        return false;
    replace(function, jump, op_at(function, jump), target(label));
    return true;
}

static bool only_sets_registers(const struct instruction *instruction)
{
    return instruction->op < JMP && instruction->op != PHA && instruction->op != PLA &&
           !is_volatile(instruction->operand) &&
           !(opcodes[instruction->op].access & WRITES && in_memory(instruction->operand));
}

/* Takes a jump past other jumps, past tests whose outcome it settles, and past needless loads. */
static bool thread(struct function *function, int jump)
{
    if (!facts_before(function, jump))
        return false;
    struct facts start = *facts_before(function, jump);
    if (op_at(function, jump) != JMP)
        follow_branch(function, jump, true, &start);
    struct facts now = start;
    unsigned written = 0;
    int index = destination(function, jump), best = index;
    for (int step = 0; step < LOOK_AHEAD && index != jump; ++step) {
        const struct instruction *next = at(function, index);
        if (next->op == JMP || is_sure_to_branch(next->op, &now)) {
            index = destination(function, index);
        } else if (is_branch(next->op) ? is_sure_to_branch(opposite_branch(next->op), &now)
                                       : only_sets_registers(next)) {
            step_forward(next, &now);
            written |= registers_written(next);
            index = past_labels(function, index + 1);
        } else {
            break;
        }
        unsigned spoilt = 0;
        for (int place = 0; place < FIRST_BYTE; ++place)
            if (written >> place & 1 && !is_unchanged(&start, &now, place))
                spoilt |= 1 << place;
        if (op_at(function, index - 1) != ENTRY &&
            !(spoilt && live_before(function, index).words[0] & spoilt))
            best = index;
    }
    return retarget(function, jump, best);
}

static bool drop_jump_to_next(struct function *function, int index)
{
    if (destination(function, index) != past_labels(function, index + 1))
        return false;
    erase(function, index, 1);
    return true;
}

bool remove_idle_jumps(struct function *function)
{
    bool changed = false;
    for (int index = function->code.count - 1; index >= 0; --index)
        changed |= is_jump(op_at(function, index)) && drop_jump_to_next(function, index);
    return changed;
}

static bool invert_branch_over_jump(struct function *function, int index)
{
    if (!is_branch(op_at(function, index)) || op_at(function, index + 1) != JMP ||
        destination(function, index) != past_labels(function, index + 2))
        return false;
    replace(function, index, opposite_branch(op_at(function, index)),
            at(function, index + 1)->operand);
    erase(function, index + 1, 1);
    return true;
}

static bool is_plain(enum op op)
{
    return op < JMP || op == JSR;
}

/* A jump shares the last instruction of the path that it joins. */
static bool share_tail(struct function *function, int jump)
{
    int joined = destination(function, jump), last = joined - 1;
    while (op_at(function, last) == LABEL)
        --last;
    if (op_at(function, jump) != JMP || op_at(function, joined) == RTS || last < 0 ||
        !is_plain(op_at(function, jump - 1)) || op_at(function, last - 1) == ENTRY ||
        last == jump - 1 || !same_instruction(at(function, jump - 1), at(function, last)))
        return false;
    erase(function, jump - 1, 1);
    retarget(function, jump - 1, last - (last >= jump));
    return true;
}

/* Only this jump or branch leads to its destination. */
static bool is_only_way_in(const struct function *function, int jump)
{
    int first = destination(function, jump);
    return at(function, jump)->operand.symbol->uses == 1 && ends_flow(op_at(function, first - 2));
}

/* Both ways from a branch begin alike. */
static bool share_head(struct function *function, int branch)
{
    int other = destination(function, branch);
    if (!is_branch(op_at(function, branch)) || !is_only_way_in(function, branch) || other < branch)
        return false;
    struct instruction head = *at(function, branch + 1);
    if (head.op >= JMP || !same_instruction(&head, at(function, other)) ||
        registers_written(&head) & opcodes[op_at(function, branch)].reads)
        return false;
    erase(function, other, 1);
    erase(function, branch + 1, 1);
    splice(function, branch, 0, &head, 1);
    return true;
}

/* Moves code to the place of the one jump that leads to it. */
static bool bring_to_jump(struct function *function, int jump)
{
    int first = destination(function, jump), end = first;
    if (op_at(function, jump) != JMP || !is_only_way_in(function, jump))
        return false;
    while (!ends_flow(op_at(function, end)))
        ++end;
    if (op_at(function, end) == RTS || end == jump)
        return false;
    erase(function, jump, 1);
    if (jump < first)
        move_code(function, first - 1, end - first + 1, jump);
    else
        move_code(function, first, end - first + 1, jump);
    return true;
}

bool simplify_jumps(struct function *function)
{
    bool changed = remove_unreachable(function);
    for (int index = 0; index < function->code.count; ++index)
        if (is_jump(op_at(function, index)) &&
            (drop_jump_to_next(function, index) || invert_branch_over_jump(function, index) ||
             thread(function, index) || share_tail(function, index) ||
             share_head(function, index) || bring_to_jump(function, index))) {
            remove_unreachable(function);
            changed = true;
        }
    return changed;
}

/* A loop that tests at the top and jumps back may be better with a copy of the test at the bottom:
 * on the way in, the outcome is often known. */
bool try_loop_rotation(struct function *function)
{
    bool changed = false;
    for (int jump = 0; jump < function->code.count; ++jump) {
        if (op_at(function, jump) != JMP)
            continue;
        int top = destination(function, jump), test = top;
        while (is_plain(op_at(function, test)))
            ++test;
        if (test >= jump || !is_branch(op_at(function, test)))
            continue;
        struct trial trial = begin_trial(function);
        struct operand way_out = at(function, test)->operand;
        replace(function, jump, JMP, way_out);
        insert(function, jump, opposite_branch(op_at(function, test)), way_out);
        splice(function, jump, 0, trial.code.items + top, test - top);
        retarget(function, jump + test - top, test + 1);
        changed |= end_trial(function, trial);
    }
    return changed;
}
