/* A shortest path through each run of wanted bytes, from its top down, which is the order of
 * unpacking. A `place` is the address above the next byte to be written. */
#include "stream.h"

#include <limits.h>
#include <string.h>

#define MAX_COUNT  255
#define JUMP_COUNT 256 /* in place of a new repeat's count */
#define JUMP_BITS  (16 + 16)

/* Costs are in bits. Unpacking a step takes about as long as loading this many. */
#define STEP_COST 3

enum copy {
    NEW_DISTANCE,
    SAME_DISTANCE,
    JUMP
};

/* Some literal bytes, and then a repeat or a jump. */
struct step {
    int cost; /* of the whole path up to its end */
    int literals;
    enum copy copy;
    int length;
    int distance; /* the last one used, or 0 */
};

static struct memory memory;
static struct range range;               /* the run in hand */
static struct step arrival[RAM_END + 1]; /* the cheapest step that ends at each place */
static int next_with_same_pair[RAM_END]; /* upwards, and round from the top to the bottom */
static struct file *stream;              /* in the order of reading, until it is finished */
static int bits_at, bits_free;           /* the byte of the stream that takes the next bits */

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

static int count_bits(int count)
{
    return count > 1 ? 2 + count_bits(count / 2) : 1;
}

static void consider(int place, struct step step)
{
    if (step.cost < arrival[place].cost)
        arrival[place] = step;
}

/* Tries each way of leaving `place` by the last distance, and returns the cheapest start of a step
 * that leaves it otherwise. */
static struct step try_literals(int place)
{
    struct step best = {.cost = INT_MAX};
    for (int literals = 0; literals <= MAX_COUNT && place + literals <= range.end; literals++) {
        const struct step *before = &arrival[place + literals];
        if (before->cost == INT_MAX)
            continue;
        const int bits = literals ? 2 + count_bits(literals) + 8 * literals : 1;
        const int cost = before->cost + bits + STEP_COST;
        if (cost < best.cost)
            best = (struct step){.cost = cost, .literals = literals, .distance = before->distance};
        if (!literals || !before->distance)
            continue;
        for (int length = repeat_length(place, before->distance); length; length--)
            consider(place - length, (struct step){cost + count_bits(length), literals,
                                                   SAME_DISTANCE, length, before->distance});
    }
    return best;
}

/* Of the repeats of each length, only the nearest can be the cheapest. */
static void try_new_distances(int place, struct step start)
{
    const int at = place - 1;
    int length = 2;
    for (int from = next_with_same_pair[at];
         from != at && length <= MAX_COUNT && place - length >= range.start;
         from = next_with_same_pair[from]) {
        if (from + 1 < length || memory.byte[from + 1 - length] != memory.byte[place - length])
            continue;
        const int distance = (from - at + RAM_END) % RAM_END;
        if (length == 2 && distance >> 8)
            length++;
        for (const int longest = repeat_length(place, distance); length <= longest; length++) {
            const int high_bits = length > 2 ? count_bits((distance >> 8) + 1) : 0;
            consider(place - length,
                     (struct step){start.cost + count_bits(length - 1) + high_bits + 8,
                                   start.literals, NEW_DISTANCE, length, distance});
        }
    }
}

/* Returns the steps through `range`, last first. The last is a jump. */
static int find_steps(struct step steps[])
{
    for (int place = range.start; place < range.end; place++)
        arrival[place].cost = INT_MAX;
    arrival[range.end] = (struct step){0};

    for (int place = range.end;; place--) {
        const struct step start = try_literals(place);
        struct step jump = start;
        jump.copy = JUMP;
        jump.cost += JUMP_BITS;
        if (place == range.start) {
            steps[0] = jump;
            break;
        }
        consider(place, jump); /* to the same place, which ends a long row of literals */
        if (place - range.start >= 2)
            try_new_distances(place, start);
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

static void put_bit(int bit)
{
    if (!bits_free) {
        bits_at = stream->length;
        bits_free = 8;
        put_byte(0);
    }
    stream->bytes[bits_at] |= (uint8_t)(bit << --bits_free);
}

static void put_count(int count)
{
    for (int shift = count_bits(count) / 2 - 1; shift >= 0; shift--) {
        put_bit(1);
        put_bit(count >> shift & 1);
    }
    if (count != JUMP_COUNT)
        put_bit(0);
}

static void put_offset(int offset)
{
    put_byte((uint16_t)offset >> 8);
    put_byte(offset);
}

/* Returns the place after the step. A jump's offset is for the caller to put. */
static int put_step(int place, struct step step)
{
    if (step.literals) {
        put_bit(1);
        put_count(step.literals);
        for (int i = 0; i < step.literals; i++)
            put_byte(memory.byte[--place]);
    }
    put_bit(step.copy == SAME_DISTANCE);
    if (step.copy == JUMP) {
        put_count(JUMP_COUNT);
    } else if (step.copy == SAME_DISTANCE) {
        put_count(step.length);
    } else {
        put_count(step.length - 1);
        if (step.length > 2)
            put_count((step.distance >> 8) + 1);
        put_byte(step.distance);
    }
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
        if (steps[i].copy == JUMP)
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
    file->length = bits_free = 0;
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
