#include "addresses.h"

static LIST(int) addresses;

void measure(const struct function *section)
{
    RESERVE(addresses, section->code.count + 1);
    addresses.items[0] = 0;
    for (int index = 0; index < section->code.count; ++index) {
        const struct instruction *instruction = at(section, index);
        int bytes = is_short(instruction) ? 2 : bytes_of(instruction);
        addresses.items[index + 1] = addresses.items[index] + bytes;
        if (instruction->op >= LABEL)
            instruction->operand.symbol->position = index;
    }
}

int label_of(const struct function *section, int jump)
{
    const struct symbol *label = at(section, jump)->operand.symbol;
    int index = label->position;
    bool is_here = index < section->code.count && op_at(section, index) >= LABEL &&
                   at(section, index)->operand.symbol == label;
    return is_here ? index : -1;
}

bool in_reach(int branch, int index)
{
    int distance = addresses.items[index < 0 ? 0 : index] - addresses.items[branch + 1];
    return index >= 0 && distance >= -128 && distance <= 127;
}

bool goes_to_rts(const struct function *section, int jump)
{
    return label_of(section, jump) >= 0 &&
           op_at(section, past_labels(section, label_of(section, jump))) == RTS;
}

bool skips_one(const struct function *section, int branch)
{
    return is_branch(op_at(section, branch)) && label_of(section, branch) == branch + 2;
}

bool is_short(const struct instruction *instruction)
{
    return is_branch(instruction->op) || (instruction->op == JMP && instruction->sure_branch);
}
