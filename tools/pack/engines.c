#include "engines.h"

#include <string.h>

/* To jump over fewer bytes than this costs more than to write them. */
#define SHORTEST_GAP 12

#define TRACK_BYTES 2560 /* of a DFS disc */

static int holds(const struct file *image, int address)
{
    return address >= ENGINE_START && address < ENGINE_START + image->length &&
           (address < CIRCUIT_START || address >= VIEW_B_START);
}

static uint8_t byte_of(const struct file *image, int address)
{
    return image->bytes[address - ENGINE_START];
}

static void want(struct memory *memory, int start, int end)
{
    memset(memory->role + start, WANTED, (size_t)(end - start));
}

static void close_short_gaps(struct memory *memory)
{
    struct range run = next_wanted(memory, 0), next;
    for (; (next = next_wanted(memory, run.end)).start < RAM_END; run = next)
        if (next.start - run.end < SHORTEST_GAP)
            want(memory, run.end, next.start);
}

static struct range longest_wanted(const struct memory *memory)
{
    struct range longest = {ENGINE_START, ENGINE_START};
    for (struct range run = next_wanted(memory, 0); run.start < CIRCUIT_START;
         run = next_wanted(memory, run.end))
        if (run.end - run.start > longest.end - longest.start)
            longest = run;
    return longest;
}

/* A file is loaded over the longest run that it writes, which grows until it has room. */
static int pack_in_place(struct memory *memory, struct file *file)
{
    close_short_gaps(memory);
    for (;;) {
        const struct range home = longest_wanted(memory);
        pack(memory, home, file);
        const int lacking = file->length + SEAL_BYTES - (home.end - home.start);
        if (lacking <= 0)
            return home.start;
        if (home.end + lacking <= CIRCUIT_START)
            want(memory, home.end, home.end + lacking);
        else if (home.start - lacking >= ENGINE_START)
            want(memory, home.start - lacking, home.start);
        else
            return -1;
    }
}

/* A step to another track costs a turn of the disc. So a few bytes that would need one are left
 * out, for each engine's own file to write. */
static int pack_in_whole_tracks(struct memory *memory, struct file *file)
{
    static struct memory shorter;
    const struct range run = longest_wanted(memory);

    shorter = *memory;
    for (int end = run.end;;) {
        const int address = pack_in_place(memory, file);
        const int over = (file->length + SEAL_BYTES) % TRACK_BYTES;
        end -= over + over / 3 + SHORTEST_GAP; /* code packs to about 3/4 */
        if (address < 0 || file->length < TRACK_BYTES || !over || over > TRACK_BYTES / 2 ||
            end <= run.start)
            return address;
        memset(shorter.byte + end, 0, (size_t)(run.end - end));
        memset(shorter.role + end, UNKNOWN, (size_t)(run.end - end));
        *memory = shorter;
    }
}

/* The byte that every image has at an address, or -1. */
static int common_byte(const struct file images[], int count, int address)
{
    for (int i = 0; i < count; i++)
        if (!holds(&images[i], address) || byte_of(&images[i], address) != byte_of(images, address))
            return -1;
    return byte_of(images, address);
}

int pack_core(const struct file images[], int count, struct memory *loaded, struct file *file)
{
    *loaded = (struct memory){0};
    for (int address = ENGINE_START; address < CRC_TABLES_START; address++) {
        const int byte = common_byte(images, count, address);
        if (byte >= 0) {
            loaded->byte[address] = (uint8_t)byte;
            loaded->role[address] = WANTED;
        }
    }
    /* Short runs agree by chance, and every engine will write over them. */
    for (struct range run = next_wanted(loaded, 0); run.start < RAM_END;
         run = next_wanted(loaded, run.end)) {
        const size_t length = (size_t)(run.end - run.start);
        if (length < SHORTEST_GAP) {
            memset(loaded->byte + run.start, 0, length);
            memset(loaded->role + run.start, UNKNOWN, length);
        }
    }
    return pack_in_whole_tracks(loaded, file);
}

int pack_engine(const struct file *image, const struct memory *core, struct file *file)
{
    static struct memory memory;

    for (int address = 0; address < RAM_END; address++) {
        memory.role[address] = core->role[address] == WANTED ? PRESENT : UNKNOWN;
        memory.byte[address] =
            holds(image, address) ? byte_of(image, address) : core->byte[address];
        if (holds(image, address) &&
            (memory.role[address] == UNKNOWN || memory.byte[address] != core->byte[address]))
            memory.role[address] = WANTED;
    }
    return pack_in_place(&memory, file);
}
