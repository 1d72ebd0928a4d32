/* The order of the passes. Callees go first, so that their callers see them as they will stay. */
#include "analysis/calls.h"
#include "rewrite.h"
#include "stack/stack.h"

/* A guard against two rewrites that undo each other: stopping early is always safe. */
#define MOST_REPEATS 50

bool is_last_round;

void tidy(struct function *function)
{
    for (int repeat = 0; repeat < MOST_REPEATS; ++repeat) {
        bool changed = remove_dead_code(function);
        changed |= apply_rules(function);
        changed |= use_known_values(function);
        if (!(simplify_jumps(function) || changed))
            return;
    }
}

static void improve(struct function *function)
{
    tidy(function);
    for (bool changed = true; changed;) {
        changed = try_own_pointers(function);
        changed |= try_clear_high_bytes(function);
        changed |= try_rules(function);
        changed |= try_earlier_stores(function);
        changed |= try_other_copies(function);
        changed |= try_fetching_again(function);
        changed |= try_later_stores(function);
        changed |= try_loop_rotation(function);
        changed = changed || try_x_as_index(function);
    }
}

static void inline_callees(struct function *function)
{
    if (try_inlining(function))
        improve(function);
}

static void finish(struct function *function)
{
    tidy(function);
    try_registers(function);
    try_rules(function);
    if (hold_in_registers(function))
        tidy(function);
}

static void run_round(void (*pass)(struct function *))
{
    survey_program();
    EACH (struct function, function, program.functions) {
        pass(function);
        update_summary(function);
    }
}

static void use_one_exit(struct function *function)
{
    insert(function, function->code.count, RTS, implied);
    struct symbol *exit = label_at(function, function->code.count - 1);
    for (int index = 0; index < function->code.count - 1; ++index)
        if (op_at(function, index) == RTS)
            replace(function, index, JMP, target(exit));
}

void improve_program(void)
{
    EACH (struct function, function, program.functions)
        use_one_exit(function);
    take_values_off_stack();
    EACH (struct function, function, program.functions)
        name_pushed_bytes(function);
    run_round(index_arrays_directly);
    run_round(tidy);
    run_round(improve);
    run_round(inline_callees);
    is_last_round = true;
    run_round(finish);
    survey_program();
}
