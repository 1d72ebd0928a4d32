/* Compresses a program for asm/front/unpack.s: pack <PROGRAM >PACKED
 *
 * The packed bytes are read from the last to the first, and the program is written in the same
 * direction, so that it can grow over them. They are a series of steps, each of which copies some
 * literal bytes and then repeats some that are already written:
 *
 *   token      bits 0-2 the number of literals, 3-5 the repeat's length less 2, and 6-7 the high
 *              byte of its distance. A field of all ones stands for a byte that follows
 *   [number]
 *   literals
 *   [length]   0 ends the program
 *   [distance, high byte]
 *   distance, low byte
 *
 * A number of 0 makes another kind of step, for data that does not compress. A count follows it,
 * and then that many blocks of literals, and no repeat. So no part of a program ever grows by more
 * than a few bytes, which is all the head start that the packed bytes need.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_PROGRAM 0x8000
#define MAX_RUN     255
#define MIN_REPEAT  2
#define BLOCK       128
#define MAX_BLOCKS  255

/* The token's fields, when all ones. */
#define MANY_LITERALS 7
#define LONG_REPEAT   7
#define FAR_REPEAT    3

/* As in unpack.s: how far the packed bytes start below the program. */
#define HEAD_START 16

/* Costs are in quarters of a byte. A step costs one more, for the time that it takes to unpack. */
#define BYTE_COST  4
#define STEP_COST  (BYTE_COST + 1)
#define IMPOSSIBLE (INT32_MAX / 2)

/* The cheapest way to the end from a place in the program. */
struct choice {
    int32_t cost;
    int length;
    int distance;
};

static uint8_t program[MAX_PROGRAM], packed[2 * MAX_PROGRAM]; /* both in the order of unpacking */
static int program_length, packed_length;
static struct choice as_repeat[MAX_PROGRAM + 1], as_literals[MAX_PROGRAM + 1];

static void fail(const char *why)
{
    fprintf(stderr, "pack: %s\n", why);
    exit(EXIT_FAILURE);
}

static void reverse(uint8_t *bytes, int length)
{
    for (int low = 0, high = length - 1; low < high; low++, high--) {
        uint8_t byte = bytes[low];
        bytes[low] = bytes[high];
        bytes[high] = byte;
    }
}

static void consider(struct choice *best, struct choice choice)
{
    if (choice.cost < best->cost)
        *best = choice;
}

/* Of the repeats of each length, only the nearest can be the cheapest. */
static void choose_repeat(int at)
{
    int longest = MIN_REPEAT - 1;

    as_repeat[at].cost = at == program_length ? 0 : IMPOSSIBLE;
    for (int distance = 1; distance <= at && longest < MAX_RUN; distance++) {
        for (int length = 1; length <= MAX_RUN && at + length <= program_length; length++) {
            if (program[at + length - 1] != program[at + length - 1 - distance])
                break;
            if (length <= longest)
                continue;
            int bytes = 1 + (length - MIN_REPEAT >= LONG_REPEAT) + (distance >> 8 >= FAR_REPEAT);
            int32_t cost = bytes * BYTE_COST + as_literals[at + length].cost;
            consider(&as_repeat[at], (struct choice){cost, length, distance});
            longest = length;
        }
    }
}

static void choose_literals(int at)
{
    as_literals[at].cost = IMPOSSIBLE;
    for (int length = 0; length <= MAX_RUN && at + length <= program_length; length++) {
        int bytes = length + (length >= MANY_LITERALS);
        int32_t cost = STEP_COST + bytes * BYTE_COST + as_repeat[at + length].cost;
        consider(&as_literals[at], (struct choice){cost, length, 0});
    }
    for (int length = 2 * BLOCK; length <= MAX_BLOCKS * BLOCK && at + length <= program_length;
         length += BLOCK) {
        int32_t cost = STEP_COST + (length + 2) * BYTE_COST + as_literals[at + length].cost;
        consider(&as_literals[at], (struct choice){cost, length, 0});
    }
}

static void put(int byte)
{
    packed[packed_length++] = (uint8_t)byte;
}

static int field(int value, int all_ones)
{
    return value >= 0 && value < all_ones ? value : all_ones;
}

static void put_literals(int at)
{
    for (int i = 0; i < as_literals[at].length; i++)
        put(program[at + i]);
}

static void put_blocks(int at)
{
    put(MANY_LITERALS);
    put(0);
    put(as_literals[at].length / BLOCK);
    put_literals(at);
}

/* Returns the length of the step's repeat. */
static int put_step(int at)
{
    int literals = as_literals[at].length;
    struct choice repeat = as_repeat[at + literals];
    int length_field = field(repeat.length - MIN_REPEAT, LONG_REPEAT);

    put(field(literals, MANY_LITERALS) | length_field << 3 |
        field(repeat.distance >> 8, FAR_REPEAT) << 6);
    if (literals >= MANY_LITERALS)
        put(literals);
    put_literals(at);
    if (length_field == LONG_REPEAT)
        put(repeat.length);
    if (repeat.distance >> 8 >= FAR_REPEAT)
        put(repeat.distance >> 8);
    if (repeat.length)
        put(repeat.distance & 0xFF);
    return repeat.length;
}

int main(void)
{
    int at = 0, repeated, most_saved = 0;

    program_length = (int)fread(program, 1, sizeof program, stdin);
    if (getchar() != EOF)
        fail("the program is longer than 32K");
    reverse(program, program_length);
    for (int i = program_length; i >= 0; i--) {
        choose_repeat(i);
        choose_literals(i);
    }

    do {
        for (; as_literals[at].length > MAX_RUN; at += as_literals[at].length)
            put_blocks(at);
        repeated = put_step(at);
        at += as_literals[at].length + repeated;
        if (at - packed_length > most_saved)
            most_saved = at - packed_length;
    } while (repeated);
    if (most_saved - (program_length - packed_length) > HEAD_START)
        fail("unpacking would overwrite bytes that it has not yet read");

    reverse(packed, packed_length);
    return fwrite(packed, 1, (size_t)packed_length, stdout) != (size_t)packed_length;
}
