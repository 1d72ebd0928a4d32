#include "values.h"

#include "calls.h"
#include "liveness.h"

struct point {
    bool is_reached;
    struct facts facts;
};

static LIST(struct point) points;

struct value operand_value(const struct facts *facts, struct operand operand)
{
    return operand.mode == IMMEDIATE ? constant(operand.offset) : value_in(facts, operand.place);
}

static struct value fetch_operand(struct facts *facts, struct operand operand)
{
    if (operand.mode == IMMEDIATE)
        return constant(operand.offset);
    return fetch(facts, operand.mode == IMPLIED ? REG_A : operand.place);
}

static bool is_number(struct value value, int number)
{
    return value.name == number;
}

/* A value from a range that may have gone past either end of a byte. */
static struct value wrapped(struct facts *facts, int least, int most)
{
    return least >> 8 == most >> 8 ? new_value(facts, least & 0xFF, most & 0xFF)
                                   : new_value(facts, 0, 255);
}

static void set_register(struct facts *facts, int place, struct value value)
{
    if (place != REG_A && !same_value(value_in(facts, place), value))
        for (int index = facts->count - 1; index >= 0; --index)
            if (facts->known[index].place >= MAX_PLACES &&
                operand_at(facts->known[index].place).mode ==
                    (place == REG_X ? X_INDEXED : Y_INDEXED))
                forget(facts, index);
    set_value(facts, place, value);
    set_value(facts, FLAG_Z, value);
}

/* Elements of arrays are not in the sets, so they all go. */
static void forget_places(struct facts *facts, const struct places *changed)
{
    for (int index = facts->count - 1; index >= 0; --index)
        if (facts->known[index].place >= MAX_PLACES ||
            has_place(changed, facts->known[index].place))
            forget(facts, index);
}

static void store(struct facts *facts, struct operand operand, struct value value)
{
    if (is_indirect(operand)) {
        forget_places(facts, &pointed_at);
        return;
    }
    if (operand.symbol && operand.symbol->is_array)
        for (int index = facts->count - 1; index >= 0; --index) {
            int place = facts->known[index].place;
            if (place >= FIRST_BYTE && operand_at(place).symbol == operand.symbol &&
                (place >= MAX_PLACES || is_indexed(operand)))
                forget(facts, index);
        }
    if (operand.place != NO_PLACE)
        set_value(facts, operand.place, value);
}

static void add(struct facts *facts, struct value operand, bool is_subtraction)
{
    struct value sum = fetch(facts, REG_A), carry = fetch(facts, FLAG_C);
    int least = sum.least + carry.least + (is_subtraction ? 255 - operand.most : operand.least);
    int most = sum.most + carry.most + (is_subtraction ? 255 - operand.least : operand.most);
    bool passes_carry_on = is_constant(sum) && is_constant(operand) && least == 255 && most == 256;
    if (!is_number(operand, 0) || !is_number(carry, is_subtraction))
        sum = wrapped(facts, least, most);
    set_register(facts, REG_A, sum);
    if (!passes_carry_on)
        set_value(facts, FLAG_C, new_value(facts, least >> 8, most >> 8));
}

static void compare(struct facts *facts, struct value left, struct value right)
{
    int least = left.least - right.most, most = left.most - right.least;
    if (same_value(left, right))
        least = most = 0;
    set_value(facts, FLAG_Z, is_number(right, 0) ? left : wrapped(facts, least, most));
    set_value(facts, FLAG_C, new_value(facts, least >= 0, most >= 0));
}

static struct value combine_bits(struct facts *facts, enum op op, struct value left,
                                 struct value right)
{
    int neutral = op == AND ? 255 : 0;
    if (is_constant(left) && is_constant(right))
        return constant(op == AND   ? left.name & right.name
                        : op == ORA ? left.name | right.name
                                    : left.name ^ right.name);
    if (is_number(right, neutral))
        return left;
    if (is_number(left, neutral))
        return right;
    if (op == AND)
        return new_value(facts, 0, left.most < right.most ? left.most : right.most);
    int most = 1;
    while (most < (left.most | right.most))
        most = 2 * most + 1;
    int least = left.least > right.least ? left.least : right.least;
    return new_value(facts, op == ORA ? least : 0, most);
}

static struct value shift(struct facts *facts, enum op op, struct value value)
{
    struct value carry = op == ROL || op == ROR ? fetch(facts, FLAG_C) : constant(0);
    if (op == ASL || op == ROL) {
        set_value(facts, FLAG_C, new_value(facts, value.least >> 7, value.most >> 7));
        return wrapped(facts, 2 * value.least + carry.least, 2 * value.most + carry.most);
    }
    set_value(facts, FLAG_C,
              is_constant(value) ? constant(value.name & 1) : new_value(facts, 0, 1));
    return new_value(facts, value.least / 2 + 128 * carry.least, value.most / 2 + 128 * carry.most);
}

static void write_back(struct facts *facts, struct operand operand, struct value value)
{
    if (operand.mode == IMPLIED)
        set_value(facts, REG_A, value);
    else
        store(facts, operand, value);
    set_value(facts, FLAG_Z, value);
}

static void count(struct facts *facts, int place, int step)
{
    struct value value = fetch(facts, place);
    set_register(facts, place, wrapped(facts, value.least + step, value.most + step));
}

static void call(struct facts *facts, const struct summary *callee)
{
    const struct facts *results = callee->on_return;
    struct value values[MAX_FACTS];
    forget_places(facts, &callee->changes);
    for (int index = 0; results && index < results->count; ++index) {
        struct fact result = results->known[index];
        int first = 0;
        while (results->known[first].value.name != result.value.name)
            ++first;
        values[index] =
            first < index ? values[first] : new_value(facts, result.value.least, result.value.most);
        if (result.place < MAX_PLACES && value_in(facts, result.place).name < 0)
            set_value(facts, result.place, values[index]);
    }
}

struct facts *facts_on_return(const struct function *function)
{
    const struct facts *all = facts_before(function, function->code.count - 1);
    struct facts *kept = zeroed(sizeof *kept);
    for (int index = 0; all && index < all->count; ++index)
        for (int place = REG_A; place <= FLAG_Z; ++place)
            if (all->known[index].place == place ||
                (place <= REG_Y && !is_constant(all->known[index].value) &&
                 same_value(all->known[index].value, value_in(all, place)))) {
                kept->known[kept->count++] = all->known[index];
                break;
            }
    return kept;
}

void step_forward(const struct instruction *instruction, struct facts *facts)
{
    enum op op = instruction->op;
    struct operand operand = instruction->operand;
    struct value value = opcodes[op].access & READS ? fetch_operand(facts, operand) : constant(0);
    int step = op == INC || op == INX || op == INY ? 1 : -1;
    // clang-format off
    switch (op) {
    case LDA: case LDX: case LDY: set_register(facts, REG_A + op - LDA, value); break;
    case STA: case STX: case STY: store(facts, operand, fetch(facts, REG_A + op - STA)); break;
    case CMP: case CPX: case CPY: compare(facts, fetch(facts, REG_A + op - CMP), value); break;
    case TAX: case TAY: set_register(facts, REG_X + op - TAX, fetch(facts, REG_A)); break;
    case TXA: case TYA: set_register(facts, REG_A, fetch(facts, REG_X + op - TXA)); break;
    case INX: case DEX: count(facts, REG_X, step); break;
    case INY: case DEY: count(facts, REG_Y, step); break;
    case ADC: case SBC: add(facts, value, op == SBC); break;
    case CLC: case SEC: set_value(facts, FLAG_C, constant(op == SEC)); break;
    case AND: case ORA: case EOR:
        set_register(facts, REG_A, combine_bits(facts, op, fetch(facts, REG_A), value));
        break;
    case ASL: case LSR: case ROL: case ROR: write_back(facts, operand, shift(facts, op, value)); break;
    case INC: case DEC:
        write_back(facts, operand, wrapped(facts, value.least + step, value.most + step));
        break;
    case PLA: set_register(facts, REG_A, new_value(facts, 0, 255)); break;
    case BIT: forget_places(facts, &(struct places){{NZ}}); break;
    case JSR: call(facts, summary_of(operand.symbol)); break;
    case ENTRY: forget_places(facts, &observed); break;
    default: break;
    }
    // clang-format on
}

bool is_sure_to_branch(enum op branch, const struct facts *facts)
{
    struct value carry = value_in(facts, FLAG_C), last = value_in(facts, FLAG_Z);
    // clang-format off
    switch (branch) {
    case BCC: return carry.most == 0;
    case BCS: return carry.least == 1;
    case BEQ: return last.most == 0;
    case BNE: return last.least > 0;
    case BPL: return last.most < 128;
    case BMI: return last.least >= 128;
    default: return false;
    }
    // clang-format on
}

static void learn_from_comparison(const struct instruction *comparison, enum op outcome,
                                  struct facts *facts)
{
    int place = REG_A + comparison->op - CMP;
    struct value right = operand_value(facts, comparison->operand);
    if (outcome == BEQ) {
        narrow(facts, place, right.least, right.most);
        narrow(facts, FLAG_C, 1, 1);
    } else if (outcome == BCS) {
        narrow(facts, place, right.least, 255);
    } else if (outcome == BCC) {
        narrow(facts, place, 0, right.most - 1);
        narrow(facts, FLAG_Z, 1, 255);
    }
}

void follow_branch(const struct function *function, int index, bool is_taken, struct facts *facts)
{
    static const struct {
        int place, least, most;
    } lessons[OPS] = {
        [BCC] = {FLAG_C, 0, 0},   [BCS] = {FLAG_C, 1, 1},   [BEQ] = {FLAG_Z, 0, 0},
        [BNE] = {FLAG_Z, 1, 255}, [BPL] = {FLAG_Z, 0, 127}, [BMI] = {FLAG_Z, 128, 255}};
    enum op outcome = is_taken ? op_at(function, index) : opposite_branch(op_at(function, index));
    if (outcome == BVC || outcome == BVS)
        return;
    narrow(facts, lessons[outcome].place, lessons[outcome].least, lessons[outcome].most);
    enum op previous = op_at(function, index - 1);
    if (previous >= CMP && previous <= CPY)
        learn_from_comparison(at(function, index - 1), outcome, facts);
}

/* Returns whether the label's facts changed. */
static bool arrive(int label, struct facts *facts, bool is_loop)
{
    struct point *point = &points.items[label];
    if (point->is_reached)
        return meet(&point->facts, facts, is_loop);
    point->is_reached = true;
    point->facts = *facts;
    meet(&point->facts, facts, false);
    return true;
}

/* One pass from top to bottom. Returns whether another is needed. */
static bool sweep(const struct function *function)
{
    bool again = false;
    struct point now = {.is_reached = true};
    know_nothing(&now.facts);
    for (int index = 0; index < function->code.count; ++index) {
        const struct instruction *instruction = at(function, index);
        if (instruction->op == LABEL) {
            if (now.is_reached)
                arrive(index, &now.facts, false);
            now = points.items[index];
            continue;
        }
        if (!now.is_reached)
            continue;
        /* Naming these first lets an instruction that changes nothing be seen as such. */
        for (int place = REG_A; place <= FLAG_C; ++place)
            if (registers_read(instruction) >> place & 1)
                fetch(&now.facts, place);
        points.items[index] = now;
        if (is_jump(instruction->op)) {
            int label = instruction->operand.symbol->position;
            struct facts taken = now.facts;
            if (instruction->op != JMP) {
                follow_branch(function, index, true, &taken);
                follow_branch(function, index, false, &now.facts);
            }
            again |= arrive(label, &taken, label < index) && label < index;
        }
        step_forward(instruction, &now.facts);
        now.is_reached = !ends_flow(instruction->op);
    }
    return again;
}

const struct facts *facts_before(const struct function *function, int index)
{
    static const struct function *analysed;
    static unsigned long analysed_at;
    if (analysed != function || analysed_at != edits) {
        analysed = function;
        analysed_at = edits;
        RESERVE(points, function->code.count);
        index_labels(function);
        for (int point = 0; point < function->code.count; ++point)
            points.items[point].is_reached = false;
        while (sweep(function))
            continue;
    }
    return points.items[index].is_reached ? &points.items[index].facts : NULL;
}

bool is_unchanged(const struct facts *before, const struct facts *after, int place)
{
    if (place == FLAG_V)
        return false;
    if (place != FLAG_Z && place != FLAG_N)
        return same_value(value_in(before, place), value_in(after, place));
    enum op branch = place == FLAG_Z ? BNE : BPL;
    for (int sense = 0; sense < 2; ++sense, branch = opposite_branch(branch))
        if (is_sure_to_branch(branch, before) && is_sure_to_branch(branch, after))
            return true;
    return same_value(value_in(before, FLAG_Z), value_in(after, FLAG_Z));
}

bool is_copy_of(const struct facts *facts, struct operand pointer, struct operand copy)
{
    for (int byte = 0; byte < 2; ++byte)
        if (!same_value(value_in(facts, direct(pointer.symbol, pointer.offset + byte).place),
                        value_in(facts, direct(copy.symbol, copy.offset + byte).place)))
            return false;
    return true;
}
