/* cc65 often reaches into an array by adding the index to its address. Where the index is a byte,
 * the 6502 can do that itself. */
#include <string.h>

#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"
#include "template.h"

#define RELOADS                                                                                    \
    24 /* the cost of storing and loading the index, most of which will be tidied away */

/* Each sum comes with code to go before it, which puts the index in u, and code to go after it,
 * which puts the address in n. */
static const struct sum {
    const char *code, *before, *after;
    bool has_high_byte; /* in X */
} sums[] = {
    {"lda #<(s); ldx #>(s); clc; adc p; bcc L; inx; L:", "lda p; sta u", "sta n; stx n+1", false},
    {"ldx #>(s); clc; adc #<(s); bcc L; inx; L:", "sta u", "sta n; stx n+1", false},
    {"adc #<(s); tay; txa; adc #>(s); tax; tya", "sta u", "sta n; stx n+1", true},
    {"adc #<(s); sta m; txa; adc #>(s); sta m+1", "sta u", "sta n+1; lda m; sta n; lda n+1", true},
};

static const struct {
    const char *helper, *code;
} loads[] = {
    {"ldaxi", "sta ptr1; stx ptr1+1; ldy #1; lda (ptr1),y; tax; dey; lda (ptr1),y"},
    {"ldaxidx", "sta ptr1; stx ptr1+1; lda (ptr1),y; tax; dey; lda (ptr1),y"},
    {"ldauidx", "sta ptr1; stx ptr1+1; ldx #0; lda (ptr1),y"},
    {"ldaidx", "sta ptr1; stx ptr1+1; ldx #0; lda (ptr1),y; bpl J; dex; J:"},
};

/* Returns how many instructions it added. */
static int put(struct function *function, int index, int removed, const char *text,
               struct bindings *bindings)
{
    struct template code, template = parse_template(text);
    fill_in(&template, bindings, &code);
    substitute(function, index, removed, &code);
    return code.count;
}

/* An index that stays within a small array has no high byte. */
static bool is_byte_index(const struct facts *facts, struct operand array)
{
    const struct datum *datum = array.symbol->datum;
    bool is_small =
        datum && datum->size > 0 && array.offset <= 0 && datum->size - array.offset < 256;
    return value_in(facts, FLAG_C).most == 0 && (is_small || value_in(facts, REG_X).most == 0);
}

static void spell_out_load(struct function *function, int index)
{
    index += op_at(function, index) == LDY;
    for (size_t load = 0; op_at(function, index) == JSR && load < sizeof loads / sizeof *loads;
         ++load)
        if (!strcmp(at(function, index)->operand.symbol->name, loads[load].helper) &&
            are_dead(function, index, FLAGS))
            put(function, index, 1, loads[load].code, &(struct bindings){0});
}

static void index_directly(struct function *function, int user, const struct bindings *bindings)
{
    struct instruction instruction = *at(function, user);
    const struct facts *facts = facts_before(function, user);
    if (!is_indirect(instruction.operand) || !facts || instruction.operand.symbol->is_volatile ||
        !is_copy_of(facts, instruction.operand, bindings->of['n']))
        return;
    struct value y = value_in(facts, REG_Y);
    struct value offset = instruction.operand.mode == POINTER_Y ? y : value_in(facts, REG_X);
    bool restores_y = !are_dead(function, user, Y);
    if (!is_constant(offset) || (instruction.operand.mode == POINTER_X && offset.name) ||
        (restores_y && !is_constant(y)) ||
        ((restores_y || instruction.op == STA) && !are_dead(function, user, NZ)))
        return;
    struct operand array = bindings->of['s'];
    replace(function, user, instruction.op,
            addressed(Y_INDEXED, array.symbol, array.offset + offset.name));
    if (restores_y)
        insert(function, user + 1, LDY, immediate(y.name));
    insert(function, user, LDY, bindings->of['u']);
}

/* A full tidy would disguise the other sums. */
static void sweep_up(struct function *function)
{
    while (remove_dead_code(function) || remove_idle_jumps(function))
        continue;
}

static void try_sum(struct function *function, int index, const struct sum *sum,
                    const struct template *template)
{
    struct bindings bindings;
    if (!match(template, function, index, &bindings) || !facts_before(function, index) ||
        (sum->has_high_byte && !is_byte_index(facts_before(function, index), bindings.of['s'])))
        return;
    struct trial trial = begin_trial(function);
    struct module *module = function->symbol->module;
    bindings.of['u'] = direct(new_variable("index", module, 1), 0);
    bindings.of['n'] = direct(new_variable("address", module, 2), 0);
    int end = index + template->count;
    spell_out_load(function, end);
    put(function, end, 0, sum->after, &bindings);
    put(function, index, 0, sum->before, &bindings);
    for (int user = function->code.count - 1; user > index; --user)
        index_directly(function, user, &bindings);
    sweep_up(function);
    trial.cost += RELOADS;
    judge_trial(function, trial);
}

void index_arrays_directly(struct function *function)
{
    sweep_up(function);
    for (size_t sum = 0; sum < sizeof sums / sizeof *sums && !function->summary.is_recursive;
         ++sum) {
        struct template template = parse_template(sums[sum].code);
        for (int index = function->code.count - 1; index >= 0; --index)
            try_sum(function, index, &sums[sum], &template);
    }
}
