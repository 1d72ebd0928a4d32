/* Last savings in a section. They only take bytes out, so every branch stays within range. */
#include "addresses.h"
#include "layout.h"

#define FIRST_DEVICE_PAGE 0xFC
#define LAST_DEVICE_PAGE  0xFE

static bool is_plain_rts(const struct function *section, int index)
{
    return op_at(section, index) == RTS && op_at(section, index - 1) != ENTRY;
}

static bool all_can_reach(const struct function *section, int first_label, int rts, int other)
{
    for (int index = 0; index < section->code.count; ++index)
        if (is_short(at(section, index)) && label_of(section, index) >= first_label &&
            label_of(section, index) < rts && !in_reach(index, other))
            return false;
    return true;
}

/* An RTS that is only jumped to gives its labels to another. */
static bool merge_return(struct function *section, int rts)
{
    int first = rts;
    while (op_at(section, first - 1) == LABEL)
        --first;
    if (op_at(section, rts) != RTS || !ends_flow(op_at(section, first - 1)))
        return false;
    for (int other = 0; other < section->code.count; ++other)
        if (other != rts && is_plain_rts(section, other) &&
            all_can_reach(section, first, rts, other)) {
            erase(section, rts, 1);
            if (rts > first)
                move_code(section, first, rts - first, other - (other > rts));
            return true;
        }
    return false;
}

static bool branch_to_return(struct function *section, int branch)
{
    if (!skips_one(section, branch) || op_at(section, branch + 1) != RTS)
        return false;
    for (int other = 0; other < section->code.count; ++other)
        if (other != branch + 1 && is_plain_rts(section, other) && in_reach(branch, other)) {
            struct operand label = target(new_label());
            replace(section, branch, opposite_branch(op_at(section, branch)), label);
            erase(section, branch + 1, 1);
            insert(section, other - (other > branch), LABEL, label);
            return true;
        }
    return false;
}

/* The opcode of a BIT alone takes the next instruction for its address, and so skips it. That
 * address must not be a device's. */
static bool skip_with_bit(struct function *section, int jump)
{
    if (op_at(section, jump) != JMP || !at(section, jump)->may_test)
        return false;
    int skipped = past_labels(section, jump + 1), label = label_of(section, jump);
    if (label < 0 || past_labels(section, label) != past_labels(section, skipped + 1) ||
        op_at(section, skipped) >= JMP)
        return false;
    struct operand operand = at(section, skipped)->operand;
    bool is_device = operand.offset >= FIRST_DEVICE_PAGE && operand.offset <= LAST_DEVICE_PAGE;
    if (operand.mode != IMPLIED && (operand.mode != IMMEDIATE || is_device))
        return false;
    replace(section, jump, operand.mode == IMPLIED ? SKIP_BYTE : SKIP_WORD, implied);
    return true;
}

void trim(struct function *section)
{
    measure(section);
    for (int index = 0; index < section->code.count; ++index)
        if (merge_return(section, index) || branch_to_return(section, index))
            measure(section);
    for (int index = 0; index < section->code.count; ++index)
        if (!skip_with_bit(section, index) && op_at(section, index) == JMP &&
            at(section, index)->sure_branch)
            at(section, index)->op = at(section, index)->sure_branch;
}
