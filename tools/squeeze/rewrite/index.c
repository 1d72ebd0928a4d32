/* cc65 indexes only with Y. Where X is idle, giving it one of two indices saves reloading both. */
#include <string.h>

#include "analysis/liveness.h"
#include "rewrite.h"

/* A web is one life of Y: the instructions that set it, those that use it, and those in between. */
static LIST(int) web_before, web_after; /* for each instruction; 0 where Y is dead */

static void spread_after(const struct function *function, int index, int web);

static void spread_before(const struct function *function, int index, int web)
{
    if (web_before.items[index] || !(live_before(function, index).words[0] & Y))
        return;
    web_before.items[index] = web;
    if (op_at(function, index) != LDY && op_at(function, index) != TAY)
        spread_after(function, index, web);
    if (index && !ends_flow(op_at(function, index - 1)))
        spread_after(function, index - 1, web);
    for (int jump = 0; op_at(function, index) == LABEL && jump < function->code.count; ++jump)
        if (is_jump(op_at(function, jump)) && at(function, jump)->operand.symbol->position == index)
            spread_after(function, jump, web);
}

static void spread_after(const struct function *function, int index, int web)
{
    enum op op = op_at(function, index);
    if (web_after.items[index] || are_dead(function, index, Y))
        return;
    web_after.items[index] = web;
    if (op != LDY && op != TAY)
        spread_before(function, index, web);
    if (!ends_flow(op))
        spread_before(function, index + 1, web);
    if (is_jump(op))
        spread_before(function, at(function, index)->operand.symbol->position, web);
}

/* A web is numbered one more than the index of the first instruction that sets it. */
static void find_webs(const struct function *function)
{
    int count = function->code.count;
    RESERVE(web_before, count);
    RESERVE(web_after, count);
    memset(web_before.items, 0, count * sizeof(int));
    memset(web_after.items, 0, count * sizeof(int));
    index_labels(function);
    for (int index = 0; index < count; ++index)
        if (op_at(function, index) == LDY || op_at(function, index) == TAY)
            spread_after(function, index, index + 1);
}

static bool with_x(struct instruction *instruction)
{
    static const enum op twins[OPS] = {
        [LDY] = LDX, [STY] = STX, [CPY] = CPX, [INY] = INX, [DEY] = DEX, [TAY] = TAX, [TYA] = TXA};
    struct operand *operand = &instruction->operand;
    if (operand->mode == POINTER_Y ||
        (registers_read(instruction) | registers_written(instruction)) & X)
        return false;
    /* In zero page, X would wrap round where Y does not. */
    if (operand->mode == Y_INDEXED &&
        (!operand->symbol || (operand->symbol->in_zero_page && operand->offset < 0)))
        return false;
    if (operand->mode == Y_INDEXED)
        *operand = addressed(X_INDEXED, operand->symbol, operand->offset);
    if (twins[instruction->op])
        instruction->op = twins[instruction->op];
    return has_mode(instruction->op, operand->mode);
}

static bool is_in_web(int index, int web)
{
    return web_before.items[index] == web || web_after.items[index] == web;
}

static bool can_use_x(const struct function *function, int web)
{
    if (web_before.items[0] == web)
        return false;
    for (int index = 0; index < function->code.count; ++index) {
        struct instruction instruction = *at(function, index);
        if (!is_in_web(index, web))
            continue;
        if (instruction.op == RTS ||
            (web_after.items[index] == web && !are_dead(function, index, X)))
            return false;
        if (instruction.op == JSR &&
            (might_read(&instruction, REG_Y) || might_change(&instruction, REG_Y) ||
             might_read(&instruction, REG_X) || might_change(&instruction, REG_X)))
            return false;
        if (!with_x(&instruction))
            return false;
    }
    return true;
}

/* The variable that a web is a copy of, or NO_PLACE. */
static int source_of(const struct function *function, int web)
{
    const struct instruction *first = at(function, web - 1);
    if (first->op == TAY && op_at(function, web - 2) == STA)
        --first;
    return first->operand.mode == DIRECT ? first->operand.place : NO_PLACE;
}

/* Tries one web with X, and with it the next so many that copy the same variable. */
static bool try_webs(struct function *function, int first, int most)
{
    int source = source_of(function, first), webs[most], count = 0;
    for (int web = first; web <= function->code.count && count < most; ++web)
        if (web_after.items[web - 1] == web && source_of(function, web) == source &&
            can_use_x(function, web))
            webs[count++] = web;
    if (most > 1 && (count == 1 || source == NO_PLACE))
        return false;
    struct trial trial = begin_trial(function);
    for (int index = 0; index < function->code.count; ++index)
        for (int web = 0; web < count; ++web)
            if (is_in_web(index, webs[web]))
                with_x(at(function, index));
    ++edits;
    return end_trial(function, trial);
}

bool try_x_as_index(struct function *function)
{
    static const int at_once[] = {32, 1};
    bool changed = false;
    for (size_t pass = 0; pass < sizeof at_once / sizeof *at_once; ++pass) {
        find_webs(function);
        for (int web = 1; web <= function->code.count; ++web)
            if (web_after.items[web - 1] == web && can_use_x(function, web) &&
                try_webs(function, web, at_once[pass])) {
                changed = true;
                find_webs(function);
            }
    }
    return changed;
}
