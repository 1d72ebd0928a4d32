/* Sectors 0 and 1 list where each free space starts and how long it is, and sectors 2 to 6 are the
 * root directory. Sectors are numbered through one side and then the other. */
#include "adfs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../crc16.h"

#define TRACKS      80
#define TRACK_BYTES (16 * SECTOR_BYTES)
#define ROOT_SECTOR 2
#define FIRST_FILE  7
#define BOOT_BY_RUN 2
#define END_OF_TEXT '\r'
#define ATTRIBUTE   0x80 /* in a name's first bytes: readable, writable, locked, a directory */

/* Offsets in the two sectors of the map. */
#define FREE_STARTS  0x000
#define DISC_SECTORS 0x0FC
#define FREE_LENGTHS 0x100
#define DISC_NUMBER  0x1FB
#define BOOT_OPTION  0x1FD
#define FREE_END     0x1FE

/* In a directory. */
#define FIRST_MARK 0x001
#define ENTRIES    0x005
#define OWN_NAME   0x4CC
#define PARENT     0x4D6
#define TITLE      0x4D9
#define LAST_MARK  0x4FB

/* In an entry, after its name. */
#define LOAD        10
#define EXEC        14
#define LENGTH      18
#define START       22
#define ENTRY_BYTES 26

static const char mark[4] = {'H', 'u', 'g', 'o'};

static uint32_t get(const uint8_t *bytes, int count)
{
    return count ? bytes[0] | get(bytes + 1, count - 1) << 8 : 0;
}

static void put(uint8_t *bytes, int count, size_t value)
{
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static void get_text(char *text, const uint8_t *field, int room)
{
    for (int i = 0; i < room && (field[i] & ~ATTRIBUTE) >= ' '; i++)
        text[i] = (char)(field[i] & ~ATTRIBUTE);
}

static void put_text(uint8_t *field, int room, const char *text)
{
    memset(field, END_OF_TEXT, (size_t)room);
    memcpy(field, text, strlen(text));
}

/* The image's file alternates the sides, track by track. */
static void reorder_tracks(uint8_t image[MAX_IMAGE_BYTES], int for_file)
{
    static uint8_t before[MAX_IMAGE_BYTES];

    memcpy(before, image, sizeof before);
    for (int track = 0; track < 2 * TRACKS; track++) {
        const int in_file = track % TRACKS * 2 + track / TRACKS;
        memcpy(image + (for_file ? in_file : track) * TRACK_BYTES,
               before + (for_file ? track : in_file) * TRACK_BYTES, TRACK_BYTES);
    }
}

int is_adfs(const uint8_t image[MAX_IMAGE_BYTES])
{
    return !memcmp(image + ROOT_SECTOR * SECTOR_BYTES + FIRST_MARK, mark, sizeof mark);
}

static int by_place(const void *a, const void *b)
{
    const uint8_t *first = ((const struct file *)a)->bytes;
    const uint8_t *second = ((const struct file *)b)->bytes;
    return (first > second) - (first < second);
}

static int by_name(const void *a, const void *b)
{
    for (int i = 0; i < MAX_NAME; i++) {
        const int first = toupper(((const uint8_t *)a)[i] & ~ATTRIBUTE);
        const int second = toupper(((const uint8_t *)b)[i] & ~ATTRIBUTE);
        if (first != second)
            return first - second;
    }
    return 0;
}

static void decode(struct disc *disc, uint8_t image[MAX_IMAGE_BYTES], size_t length)
{
    const uint8_t *root = image + ROOT_SECTOR * SECTOR_BYTES;

    if (get(image + DISC_SECTORS, 3) != ADFS_SECTORS || length != MAX_IMAGE_BYTES)
        fail("not a whole 640K ADFS image");
    reorder_tracks(image, 0);
    *disc = (struct disc){.format = &adfs, .sectors = ADFS_SECTORS};
    get_text(disc->title, root + TITLE, MAX_TITLE);

    for (const uint8_t *entry = root + ENTRIES; *entry && disc->file_count < MAX_FILES;
         entry += ENTRY_BYTES) {
        struct file *file = &disc->files[disc->file_count++];
        strcpy(file->name, "$.");
        get_text(file->name + 2, entry, MAX_NAME);
        file->is_directory = entry[3] & ATTRIBUTE;
        file->load = get(entry + LOAD, 4);
        file->exec = get(entry + EXEC, 4);
        file->length = get(entry + LENGTH, 4);
        const size_t start = (size_t)get(entry + START, 3) * SECTOR_BYTES;
        if (start + file->length > length)
            fail("%s runs past the end of the image", file->name);
        file->bytes = image + start;
    }
    qsort(disc->files, disc->file_count, sizeof *disc->files, by_place);
}

/* From the last byte but one downwards, each with the carry from the sum before. */
static void put_checksum(uint8_t sector[SECTOR_BYTES])
{
    unsigned sum = UINT8_MAX;
    for (int i = SECTOR_BYTES - 2; i >= 0; i--)
        sum = (sum & UINT8_MAX) + (sum >> 8) + sector[i];
    sector[SECTOR_BYTES - 1] = (uint8_t)sum;
}

/* ADFS trusts its copy of the directory for as long as it finds the same number on the disc. */
static uint16_t disc_number(const struct disc *disc)
{
    uint16_t crc = CRC16_START;
    for (unsigned i = 0; i < disc->file_count; i++)
        crc = crc16_add(crc, disc->files[i].bytes, disc->files[i].length);
    return crc;
}

static void encode(const struct disc *disc, uint8_t image[MAX_IMAGE_BYTES])
{
    uint8_t *root = image + ROOT_SECTOR * SECTOR_BYTES;
    const unsigned spare = spare_sectors(disc, FIRST_FILE);

    put(image + FREE_STARTS, 3, spare ? ADFS_SECTORS - spare : 0);
    put(image + FREE_LENGTHS, 3, spare);
    put(image + DISC_SECTORS, 3, ADFS_SECTORS);
    image[BOOT_OPTION] = BOOT_BY_RUN;
    image[FREE_END] = spare ? 3 : 0;
    put(image + DISC_NUMBER, 2, disc_number(disc));
    put_checksum(image);
    put_checksum(image + SECTOR_BYTES);

    memcpy(root + FIRST_MARK, mark, sizeof mark);
    memcpy(root + LAST_MARK, mark, sizeof mark);
    put_text(root + OWN_NAME, MAX_NAME, "$");
    put(root + PARENT, 3, ROOT_SECTOR);
    put_text(root + TITLE, MAX_TITLE, disc->title);

    unsigned sector = FIRST_FILE;
    for (unsigned i = 0; i < disc->file_count; i++) {
        const struct file *file = &disc->files[i];
        uint8_t *entry = root + ENTRIES + i * ENTRY_BYTES;
        if (file->name[0] != '$' || file->is_directory)
            fail("%s: an ADFS image with directories cannot be written", file->name);
        put_text(entry, MAX_NAME, file->name + 2);
        entry[0] |= ATTRIBUTE;
        entry[1] |= ATTRIBUTE;
        put(entry + LOAD, 4, file->load);
        put(entry + EXEC, 4, file->exec);
        put(entry + LENGTH, 4, file->length);
        put(entry + START, 3, sector);
        memcpy(image + sector * SECTOR_BYTES, file->bytes, file->length);
        sector += sectors_of(file);
    }
    qsort(root + ENTRIES, disc->file_count, ENTRY_BYTES, by_name);
    reorder_tracks(image, 1);
}

const struct format adfs = {"ADFS", MAX_FILES, MAX_NAME, MAX_TITLE, decode, encode};
