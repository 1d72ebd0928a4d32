#include <stdlib.h>
#include <string.h>

#include "rewrite.h"

#define CYCLES_A_BYTE 4 /* what a byte is worth */
#define LONG_BRANCH   (3 * CYCLES_A_BYTE + 2)

int cost_of(const struct function *function)
{
    static LIST(int) addresses;
    int cost = 0, count = function->code.count;
    RESERVE(addresses, count + 1);
    addresses.items[0] = 0;
    for (int index = 0; index < count; ++index) {
        int bytes = bytes_of(at(function, index));
        if (op_at(function, index) == JMP && op_at(function, destination(function, index)) == RTS)
            bytes = 1;
        addresses.items[index + 1] = addresses.items[index] + bytes;
        cost += CYCLES_A_BYTE * bytes + cycles_of(at(function, index));
    }
    for (int index = 0; index < count; ++index)
        if (is_branch(op_at(function, index))) {
            int end = destination(function, index);
            if (abs(addresses.items[end] - addresses.items[index + 1]) > 127)
                cost += op_at(function, end) == RTS ? CYCLES_A_BYTE : LONG_BRANCH;
        }
    return cost;
}

struct trial begin_trial(const struct function *function)
{
    struct trial trial = {.cost = cost_of(function)};
    RESERVE(trial.code, function->code.count);
    trial.code.count = function->code.count;
    memcpy(trial.code.items, function->code.items, trial.code.count * sizeof *trial.code.items);
    return trial;
}

bool end_trial(struct function *function, struct trial trial)
{
    tidy(function);
    return judge_trial(function, trial);
}

bool judge_trial(struct function *function, struct trial trial)
{
    bool has_paid = cost_of(function) < trial.cost;
    if (!has_paid)
        splice(function, 0, function->code.count, trial.code.items, trial.code.count);
    free(trial.code.items);
    return has_paid;
}
