/* A shortest path through each run of wanted bytes, from its top down, which is the order of
 * unpacking. A `place` is the address above the next byte to be written. */
#include "stream.h"

#include <string.h>

#define MAX_COUNT  255
#define MIN_REPEAT 2

/* The token's fields, when all ones. */
#define MANY_LITERALS 7
#define LONG_REPEAT   7
#define FAR_REPEAT    3

/* Costs are in the BBC's cycles: to load and check a byte of the file, and to unpack a step. */
#define BYTE_COST  340
#define STEP_COST  (BYTE_COST + 130)
#define JUMP_BYTES 3
#define UNREACHED  (INT32_MAX / 2)

/* Some literal bytes, and then a repeat or, if its length is 0, a jump. */
struct step {
    int cost; /* of the whole path up to its end */
    int literals;
    int length;
    int distance;
};

static struct memory memory;
static struct range range;               /* the run in hand */
static struct step arrival[RAM_END + 1]; /* the cheapest step that ends at each place */
static int next_with_same_pair[RAM_END]; /* upwards, and round from the top to the bottom */
static struct file *stream;              /* in the order of reading, until it is finished */

struct range next_wanted(const struct memory *in, int from)
{
    struct range run = {from, from};
    while (run.start < RAM_END && in->role[run.start] != WANTED)
        run.start++;
    for (run.end = run.start; run.end < RAM_END && in->role[run.end] == WANTED;)
        run.end++;
    return run;
}

static void link_pairs(void)
{
    static int lowest_seen[1 << 16];
    /* The second pass closes each ring. */
    for (int pass = 0; pass < 2; pass++) {
        for (int at = RAM_END - 1; at > 0; at--) {
            if (memory.role[at] == UNKNOWN)
                continue;
            int *seen = &lowest_seen[memory.byte[at] << 8 | memory.byte[at - 1]];
            next_with_same_pair[at] = *seen;
            *seen = at;
        }
    }
}

static int repeat_length(int place, int distance)
{
    int length = 0;
    for (int to = place - 1, from = (to + distance) % RAM_END;
         length < MAX_COUNT && to >= range.start && from >= 0; to--, from--, length++) {
        const int written = memory.role[from] == PRESENT || (to < from && from < range.end);
        if (!written || memory.byte[from] != memory.byte[to])
            break;
    }
    return length;
}

static void consider(int place, struct step step)
{
    if (step.cost < arrival[place].cost)
        arrival[place] = step;
}

/* The cheapest start of a step whose literals end at `place`. */
static struct step choose_literals(int place)
{
    struct step best = {.cost = UNREACHED};
    for (int literals = 0; literals <= MAX_COUNT && place + literals <= range.end; literals++) {
        const int bytes = literals + (literals >= MANY_LITERALS);
        const int cost = arrival[place + literals].cost + STEP_COST + bytes * BYTE_COST;
        if (cost < best.cost)
            best = (struct step){.cost = cost, .literals = literals};
    }
    return best;
}

/* Of the repeats of each length, only the nearest can be the cheapest. */
static void try_repeats(int place, struct step start)
{
    const int at = place - 1;
    int length = MIN_REPEAT;
    for (int from = next_with_same_pair[at];
         from != at && length <= MAX_COUNT && place - length >= range.start;
         from = next_with_same_pair[from]) {
        if (from + 1 < length || memory.byte[from + 1 - length] != memory.byte[place - length])
            continue;
        const int distance = (from - at + RAM_END) % RAM_END;
        for (const int longest = repeat_length(place, distance); length <= longest; length++) {
            const int bytes =
                1 + (length - MIN_REPEAT >= LONG_REPEAT) + (distance >> 8 >= FAR_REPEAT);
            consider(place - length, (struct step){start.cost + bytes * BYTE_COST, start.literals,
                                                   length, distance});
        }
    }
}

/* Returns the steps through `range`, last first. The last is a jump. */
static int find_steps(struct step steps[])
{
    for (int place = range.start; place < range.end; place++)
        arrival[place].cost = UNREACHED;
    arrival[range.end] = (struct step){0};

    for (int place = range.end;; place--) {
        const struct step start = choose_literals(place);
        struct step jump = start;
        jump.cost += JUMP_BYTES * BYTE_COST;
        if (place == range.start) {
            steps[0] = jump;
            break;
        }
        consider(place, jump); /* to the same place, which ends a long row of literals */
        if (place - range.start >= MIN_REPEAT)
            try_repeats(place, start);
    }

    int count = 1;
    for (int place = range.start + steps[0].literals; place < range.end; count++) {
        steps[count] = arrival[place];
        place += steps[count].literals + steps[count].length;
    }
    return count;
}

static void put_byte(int byte)
{
    stream->bytes[stream->length++] = (uint8_t)byte;
}

static int field(int value, int all_ones)
{
    return value >= 0 && value < all_ones ? value : all_ones;
}

static void put_offset(int offset)
{
    put_byte((uint16_t)offset >> 8);
    put_byte(offset);
}

/* Returns the place after the step. A jump's offset is for the caller to put. */
static int put_step(int place, struct step step)
{
    const int length_field = field(step.length - MIN_REPEAT, LONG_REPEAT);

    put_byte(field(step.literals, MANY_LITERALS) | length_field << 3 |
             field(step.distance >> 8, FAR_REPEAT) << 6);
    if (step.literals >= MANY_LITERALS)
        put_byte(step.literals);
    for (int i = 0; i < step.literals; i++)
        put_byte(memory.byte[--place]);
    if (length_field == LONG_REPEAT)
        put_byte(step.length);
    if (step.distance >> 8 >= FAR_REPEAT)
        put_byte(step.distance >> 8);
    if (step.length)
        put_byte(step.distance);
    return place - step.length;
}

/* In the home, the writing gains on the reading, and unpacking stops when it catches up. So the
 * steps end where they have saved most, and the bytes below are stored as they are. */
static void put_range(struct range run, struct range home)
{
    static struct step steps[RAM_END + 1];

    range = run;
    put_offset(run.end - home.start);
    int place = run.end, best_place = place, best_length = stream->length;
    for (int i = find_steps(steps) - 1; i > 0; i--) {
        place = put_step(place, steps[i]);
        if (!steps[i].length)
            put_offset(place - home.start);
        if (stream->length + place < best_length + best_place) {
            best_length = stream->length;
            best_place = place;
        }
    }
    if (run.start == home.start) {
        stream->length = best_length;
        while (best_place > run.start)
            put_byte(memory.byte[--best_place]);
    } else {
        put_step(place, steps[0]);
        memset(memory.role + run.start, PRESENT, (size_t)(run.end - run.start));
    }
}

void pack(const struct memory *source, struct range home, struct file *file)
{
    memory = *source;
    link_pairs();
    stream = file;
    file->length = 0;
    for (struct range run = next_wanted(source, 0); run.start < run.end;
         run = next_wanted(source, run.end))
        if (run.start != home.start)
            put_range(run, home);
    put_range(home, home);

    for (int low = 0, high = file->length - 1; low < high; low++, high--) {
        const uint8_t byte = file->bytes[low];
        file->bytes[low] = file->bytes[high];
        file->bytes[high] = byte;
    }
}
