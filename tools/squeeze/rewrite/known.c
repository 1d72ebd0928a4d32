/* Drops or shortens instructions by what is known of the values that they meet. */
#include <fnmatch.h>
#include <string.h>

#include "analysis/liveness.h"
#include "analysis/values.h"
#include "rewrite.h"

/* One instruction, with what is known on either side of it. */
struct site {
    struct function *function;
    int index;
    enum op op;
    struct operand operand;
    struct facts before, after;
};

static bool become(const struct site *site, enum op op, struct operand operand)
{
    replace(site->function, site->index, op, operand);
    return true;
}

static bool vanish(const struct site *site)
{
    erase(site->function, site->index, 1);
    return true;
}

/* Whether the instruction makes no difference to any of these registers and flags. */
static bool leaves_alone(const struct site *site, unsigned registers)
{
    unsigned changed = 0;
    registers &= registers_written(at(site->function, site->index));
    for (int place = 0; place < FIRST_BYTE; ++place)
        if (registers >> place & 1 && !is_unchanged(&site->before, &site->after, place))
            changed |= 1 << place;
    return are_dead(site->function, site->index, changed);
}

static bool holds(const struct site *site, int place, struct value value)
{
    return same_value(value_in(&site->before, place), value);
}

static bool decide_branch(const struct site *site)
{
    if (is_sure_to_branch(site->op, &site->before))
        return become(site, JMP, site->operand);
    return is_sure_to_branch(opposite_branch(site->op), &site->before) && vanish(site);
}

static bool drop_if_idle(const struct site *site)
{
    if ((site->op == CLC || site->op == SEC) && !is_last_round)
        return false;
    if (opcodes[site->op].access & WRITES && in_memory(site->operand) &&
        (site->operand.place == NO_PLACE ||
         !is_unchanged(&site->before, &site->after, site->operand.place)))
        return false;
    return leaves_alone(site, REGISTERS) && vanish(site);
}

/* A sum whose answer is a constant, or just its operand, becomes a load. */
static bool load_the_answer(const struct site *site)
{
    unsigned written = registers_written(at(site->function, site->index)) & (A | X | Y);
    if (!written || is_load(site->op))
        return false;
    int place = __builtin_ctz(written);
    struct value answer = value_in(&site->after, place);
    bool is_shorter = site->operand.mode != IMPLIED || !is_last_round;
    if (is_constant(answer) && is_shorter && leaves_alone(site, C | V))
        return become(site, LDA + place, immediate(answer.name));
    bool is_bitwise = site->op == AND || site->op == ORA || site->op == EOR;
    return is_bitwise && holds(site, REG_A, constant(site->op == AND ? 255 : 0)) &&
           become(site, LDA, site->operand);
}

static bool use_constant_operand(const struct site *site)
{
    struct value value = operand_value(&site->before, site->operand);
    return in_memory(site->operand) && is_constant(value) && has_mode(site->op, IMMEDIATE) &&
           become(site, site->op, immediate(value.name));
}

static bool load_from_register(const struct site *site)
{
    struct value value = operand_value(&site->before, site->operand);
    int place = site->op - LDA;
    if (!is_load(site->op) || (is_constant(value) && !is_last_round))
        return false;
    if (place == REG_A && holds(site, REG_X, value))
        return become(site, TXA, implied);
    if (place == REG_A && holds(site, REG_Y, value))
        return become(site, TYA, implied);
    if (place != REG_A && holds(site, REG_A, value))
        return become(site, place == REG_X ? TAX : TAY, implied);
    if (place != REG_A && is_constant(value) && holds(site, place, constant(value.name - 1)))
        return become(site, place == REG_X ? INX : INY, implied);
    if (place != REG_A && is_constant(value) && holds(site, place, constant(value.name + 1)))
        return become(site, place == REG_X ? DEX : DEY, implied);
    return false;
}

/* The last use of a copy of A may as well be a use of A. */
static bool prefer_a(const struct site *site)
{
    enum op first = is_store(site->op) ? STA : CMP;
    int place = site->op - first;
    return (place == REG_X || place == REG_Y) &&
           holds(site, REG_A, value_in(&site->before, place)) &&
           are_dead(site->function, site->index, 1 << place) && become(site, first, site->operand);
}

/* With the carry known to be the wrong way, the constant can make up for it. */
static bool absorb_carry(const struct site *site)
{
    struct function *function = site->function;
    int next = site->index + 1;
    enum op sum = site->op == CLC ? ADC : SBC;
    if ((site->op != CLC && site->op != SEC) || op_at(function, next) != sum)
        return false;
    struct operand operand = at(function, next)->operand;
    if (operand.mode != IMMEDIATE || !operand.offset ||
        !holds(site, FLAG_C, constant(sum == ADC)) || !is_last_round ||
        !are_dead(function, next, V))
        return false;
    replace(function, next, sum, immediate(operand.offset - 1));
    return vanish(site);
}

/* A word that is shifted right, and has no high byte, needs no helper. */
static bool shift_a_byte(struct function *function, int index)
{
    const struct symbol *callee = at(function, index)->operand.symbol;
    if (!callee->helper || fnmatch("@(asr|shr)ax[1-4]", callee->name, FNM_EXTMATCH) ||
        !facts_before(function, index) || value_in(facts_before(function, index), REG_X).most ||
        !are_dead(function, index, FLAGS))
        return false;
    replace(function, index, LSR, implied);
    for (int more = callee->name[strlen("asrax")] - '1'; more > 0; --more)
        insert(function, index, LSR, implied);
    return true;
}

static bool improve_at(struct function *function, int index)
{
    const struct instruction *instruction = at(function, index);
    enum op op = instruction->op;
    if (op == JSR)
        return shift_a_byte(function, index);
    if ((op >= JMP && !is_branch(op)) || op == PHA || op == PLA ||
        is_volatile(instruction->operand) || !facts_before(function, index))
        return false;
    struct site site;
    site.function = function;
    site.index = index;
    site.op = op;
    site.operand = instruction->operand;
    site.before = site.after = *facts_before(function, index);
    if (is_branch(op))
        return decide_branch(&site);
    step_forward(instruction, &site.after);
    return drop_if_idle(&site) || use_constant_operand(&site) || load_the_answer(&site) ||
           load_from_register(&site) || prefer_a(&site) || absorb_carry(&site);
}

bool use_known_values(struct function *function)
{
    bool changed = false;
    for (int index = 0; index < function->code.count; ++index)
        if (improve_at(function, index)) {
            changed = true;
            --index;
        }
    return changed;
}
