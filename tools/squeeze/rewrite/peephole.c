/* Applies the rules of rules.c. */
#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"
#include "rules.h"
#include "template.h"

struct parsed_rule {
    const struct rule *rule;
    struct template from, to;
};

static LIST(struct parsed_rule *) rules_starting_with[OPS];

static void parse_rules(void)
{
    for (const struct rule *rule = rules; rule->from; ++rule) {
        struct parsed_rule *parsed = zeroed(sizeof *parsed);
        *parsed = (struct parsed_rule){rule, parse_template(rule->from), parse_template(rule->to)};
        APPEND(rules_starting_with[parsed->from.code[0].op], parsed);
    }
}

static bool stores(const struct instruction *code, int count, struct operand operand)
{
    for (int index = 0; index < count; ++index)
        if (opcodes[code[index].op].access & WRITES && same_operand(code[index].operand, operand))
            return true;
    return false;
}

/* Whatever one run stores and the other does not is dead afterwards. */
static bool extra_stores_are_dead(const struct instruction *one, int one_count,
                                  const struct instruction *other, int other_count,
                                  const struct places *live)
{
    for (int index = 0; index < one_count; ++index) {
        struct operand operand = one[index].operand;
        if (operand.mode == DIRECT && opcodes[one[index].op].access & WRITES &&
            !stores(other, other_count, operand) && has_place(live, operand.place))
            return false;
    }
    return true;
}

static bool a_holds(char letter, const struct function *function, int index,
                    const struct bindings *bindings)
{
    const struct facts *facts = letter ? facts_before(function, index) : NULL;
    if (!facts)
        return !letter;
    struct value a = value_in(facts, REG_A);
    if (letter != ANY_LIVE_BYTE)
        return same_value(a, operand_value(facts, bindings->of[(int)letter]));
    for (int fact = 0; fact < facts->count; ++fact) {
        int place = facts->known[fact].place;
        if (place >= FIRST_BYTE && place < MAX_PLACES && same_value(a, facts->known[fact].value) &&
            has_place(live_after(function, index), place))
            return true;
    }
    return false;
}

static bool fits(const struct parsed_rule *parsed, const struct function *function, int index,
                 struct template *result)
{
    const struct rule *rule = parsed->rule;
    int count = parsed->from.count, last = index + count - 1;
    struct bindings bindings;
    if (!match(&parsed->from, function, index, &bindings))
        return false;
    if (!are_dead(function, last, rule->dead) ||
        !a_holds(rule->a_holds, function, index, &bindings) ||
        !fill_in(&parsed->to, &bindings, result))
        return false;
    const struct places *live = live_after(function, last);
    return extra_stores_are_dead(at(function, index), count, result->code, result->count, live) &&
           extra_stores_are_dead(result->code, result->count, at(function, index), count, live);
}

static bool apply(struct function *function, bool are_trials)
{
    bool changed = false;
    if (!rules_starting_with[LDA].count)
        parse_rules();
    for (int index = 0; index < function->code.count; ++index)
        EACH (struct parsed_rule, parsed, rules_starting_with[op_at(function, index) % OPS]) {
            struct template result;
            if (parsed->rule->is_a_trial != are_trials || !fits(parsed, function, index, &result))
                continue;
            struct trial trial = are_trials ? begin_trial(function) : (struct trial){0};
            substitute(function, index, parsed->from.count, &result);
            changed |= !are_trials || end_trial(function, trial);
        }
    return changed;
}

bool apply_rules(struct function *function)
{
    return apply(function, false);
}

bool try_rules(struct function *function)
{
    return apply(function, true);
}
