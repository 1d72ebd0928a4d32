/* Finds runs of code that are repeated, and keeps one copy, best gain first. A run that ends in a
 * jump or a return is jumped to; any other becomes a subroutine.
 *
 * Code may use a copy in its own section, or one in the first part's CODE, which is always there.
 */
#include <stdlib.h>

#include "layout.h"
#include "spots.h"

#define LONGEST_RUN 64
#define NEW_HOST    (-1)

struct run {
    int length, bytes, nesting;
};

struct repeat {
    float gain;
    int length, section;
    int host;         /* the spot of the copy that stays, or NEW_HOST */
    LIST(int) starts; /* of the copies that go */
};

static spot_list spots;
static struct repeat best;
static float cycle_price; /* in bytes */

static struct instruction *instruction_at(int spot)
{
    return at(spots.items[spot].function, spots.items[spot].index);
}

static enum op op_near(int spot, int distance)
{
    return op_at(spots.items[spot].function, spots.items[spot].index + distance);
}

static bool returns_after(int start, int length)
{
    const struct spot *spot = &spots.items[start];
    return op_at(spot->function, past_labels(spot->function, spot->index + length)) == RTS;
}

/* What one copy gains by going: its bytes, less those of a jump or call, less the time lost. */
static float gain_at(int start, struct run run)
{
    enum op last = op_near(start, run.length - 1);
    int cycles = ends_flow(last) || last == JSR || returns_after(start, run.length) ? 3 : 12;
    int bytes = run.bytes - 3;
    if (last != JSR && op_near(start, run.length) == RTS)
        ++bytes;
    if (last == RTS && op_near(start, run.length - 2) == JSR)
        --bytes;
    return bytes - cycles * instruction_at(start)->heat * cycle_price;
}

static int choose_host(const int *starts, int count, struct run run, int section)
{
    bool ends = ends_flow(op_near(starts[0], run.length - 1));
    int host = NEW_HOST;
    for (int index = 0; index < count; ++index) {
        int start = starts[index];
        if (spots.items[start].section == section && op_near(start, -1) != ENTRY &&
            (ends || returns_after(start, run.length)) &&
            (host == NEW_HOST || gain_at(start, run) < gain_at(host, run)))
            host = start;
    }
    return host;
}

static void weigh(const int *starts, int count, struct run run, int section)
{
    static struct repeat repeat;
    enum op last = op_near(starts[0], run.length - 1);
    repeat.host = choose_host(starts, count, run, section);
    if (repeat.host == NEW_HOST && ends_flow(last))
        return;
    repeat.gain = repeat.host != NEW_HOST ? 0 : -(run.bytes + (last != JSR));
    repeat.length = run.length;
    repeat.section = section;
    repeat.starts.count = 0;
    for (int index = 0, free_from = 0; index < count; ++index) {
        int start = starts[index];
        if (start < free_from || (section && spots.items[start].section != section) ||
            (repeat.host != NEW_HOST && abs(start - repeat.host) < run.length) ||
            gain_at(start, run) <= 0)
            continue;
        repeat.gain += gain_at(start, run) * (section ? 1 : spots.items[start].weight);
        APPEND(repeat.starts, start);
        free_from = start + run.length;
    }
    if (repeat.gain > best.gain) {
        struct repeat beaten = best;
        best = repeat;
        repeat = beaten;
    }
}

/* A run's last instruction may be a label only if the branch to it is in the run too. */
static bool is_whole(int start, struct run run)
{
    const struct instruction *last = instruction_at(start + run.length - 1);
    for (int step = 0; last->op == LABEL && step < run.length - 1; ++step)
        if (instruction_at(start + step)->operand.symbol == last->operand.symbol)
            return true;
    return last->op != LABEL;
}

static int token_depth;

static int by_token(const void *left, const void *right)
{
    int one = *(const int *)left, other = *(const int *)right;
    int difference = spots.items[one + token_depth].token - spots.items[other + token_depth].token;
    return difference ? difference : one - other;
}

/* Every start begins the same run. Splits them by the instruction that comes next. */
static void search(int *starts, int count, struct run run)
{
    if (run.bytes > 3 && !run.nesting)
        for (int index = 0, weighed = -1; index < count; ++index)
            if (spots.items[starts[index]].section != weighed)
                weigh(starts, count, run, weighed = spots.items[starts[index]].section);
    if (run.length == LONGEST_RUN || (run.length && ends_flow(op_near(starts[0], run.length - 1))))
        return;
    token_depth = run.length;
    qsort(starts, count, sizeof *starts, by_token);
    for (int first = 0, end; first < count; first = end) {
        const struct spot *next = &spots.items[starts[first] + run.length];
        for (end = first + 1; end < count; ++end)
            if (spots.items[starts[end] + run.length].token != next->token)
                break;
        struct run longer = {run.length + 1, run.bytes + next->bytes, run.nesting + next->nesting};
        if (end - first > 1 && next->token != UNIQUE && is_whole(starts[first], longer))
            search(starts + first, end - first, longer);
    }
}

static struct symbol *new_subroutine(void)
{
    const struct spot *model = &spots.items[best.starts.items[0]], *first = spots.items;
    while (first->section != best.section)
        ++first;
    const struct function *neighbour = first->function;

    struct function *subroutine = zeroed(sizeof *subroutine);
    subroutine->symbol = new_symbol("shared", neighbour->symbol->module);
    subroutine->symbol->function = subroutine;
    subroutine->symbol->is_used = true;
    subroutine->segment = neighbour->segment;
    splice(subroutine, 0, 0, at(model->function, model->index), best.length);
    insert(subroutine, best.length, RTS, implied);
    float heat = 0;
    for (int index = 0; index < best.starts.count; ++index)
        heat += instruction_at(best.starts.items[index])->heat;
    for (int index = 0; index < subroutine->code.count; ++index) {
        at(subroutine, index)->origin = subroutine->symbol;
        at(subroutine, index)->comment = NULL;
        at(subroutine, index)->sure_branch = 0;
        at(subroutine, index)->heat = heat;
    }
    APPEND(program.functions, subroutine);
    return subroutine->symbol;
}

/* The copy that stays is now also reached with other flags, and more often. */
static void take_in_guests(void)
{
    for (int guest = 0; guest < best.starts.count; ++guest)
        for (int step = 0; step < best.length; ++step) {
            struct instruction *kept = instruction_at(best.host + step);
            const struct instruction *gone = instruction_at(best.starts.items[guest] + step);
            kept->heat += gone->heat;
            if (kept->sure_branch != gone->sure_branch)
                kept->sure_branch = 0;
        }
}

static void share_best(void)
{
    bool ends = ends_flow(op_near(best.starts.items[0], best.length - 1));
    struct symbol *shared = best.host == NEW_HOST ? new_subroutine() : new_label();
    int guest = best.starts.count - 1, host = best.host;
    if (host != NEW_HOST)
        take_in_guests();
    /* From the end backwards, so that the indices still to come stay right. */
    while (guest >= 0 || host != NEW_HOST) {
        if (guest < 0 || best.starts.items[guest] < host) {
            insert(spots.items[host].function, spots.items[host].index, LABEL, target(shared));
            host = NEW_HOST;
        } else {
            const struct spot *spot = &spots.items[best.starts.items[guest--]];
            replace(spot->function, spot->index, ends ? JMP : JSR, target(shared));
            erase(spot->function, spot->index + 1, best.length - 1);
        }
    }
}

void share_repeats(float cycles_a_byte)
{
    static LIST(int) starts;
    cycle_price = 1 / cycles_a_byte;
    for (;;) {
        list_spots(&spots);
        starts.count = 0;
        for (int spot = 0; spot < spots.count; ++spot)
            if (spots.items[spot].token != UNIQUE)
                APPEND(starts, spot);
        best.gain = 0;
        if (starts.count)
            search(starts.items, starts.count, (struct run){0});
        if (best.gain <= 0)
            return;
        share_best();
    }
}
