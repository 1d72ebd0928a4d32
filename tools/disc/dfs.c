/* The catalogue's two sectors are rows of eight bytes. Row 0 describes the disc. Each later row is
 * a file, the innermost first: its name in the first sector and its details in the second. */
#include "dfs.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define CATALOGUE_SECTORS 2
#define ROW_BYTES         8
#define BOOT_BY_RUN       0x20 /* *OPT 4,2 */

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("disc: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static void check_character(const char *name, char character)
{
    if (!isgraph((unsigned char)character) || strchr(".:\"#*|", character))
        fail("bad name \"%s\": use ASCII, with no space and none of . : \" # * |", name);
}

static struct dfs_file named(const char *name)
{
    struct dfs_file file = {.name = "$."};
    const char *leaf = name;
    if (name[0] && name[1] == '.') {
        check_character(name, name[0]);
        file.name[0] = name[0];
        leaf += 2;
    }
    if (!*leaf || strlen(leaf) > DFS_NAME_LENGTH)
        fail("bad name \"%s\": DFS takes 1 to %d characters", name, DFS_NAME_LENGTH);
    for (unsigned i = 0; leaf[i]; i++) {
        check_character(name, leaf[i]);
        file.name[2 + i] = leaf[i];
    }
    return file;
}

static struct dfs_file *look_up(struct dfs_disc *disc, const char *name)
{
    const struct dfs_file wanted = named(name);
    for (unsigned i = 0; i < disc->file_count; i++)
        if (strcasecmp(disc->files[i].name, wanted.name) == 0)
            return &disc->files[i];
    return NULL;
}

struct dfs_file *dfs_add(struct dfs_disc *disc, const char *name)
{
    if (look_up(disc, name))
        fail("two files are named %s", name);
    if (disc->file_count == DFS_MAX_FILES)
        fail("no room for %s: a catalogue holds %d files", name, DFS_MAX_FILES);
    disc->files[disc->file_count] = named(name);
    return &disc->files[disc->file_count++];
}

struct dfs_file *dfs_find(struct dfs_disc *disc, const char *name)
{
    struct dfs_file *file = look_up(disc, name);
    if (!file)
        fail("the disc has no file named %s", name);
    return file;
}

void dfs_remove(struct dfs_disc *disc, const char *name)
{
    struct dfs_file *file = dfs_find(disc, name);
    const struct dfs_file *last = &disc->files[--disc->file_count];
    memmove(file, file + 1, (size_t)(last - file) * sizeof *file);
}

/* An 18-bit number has a word of its own, and its top bits at `shift` in a byte that all share. */
static uint32_t get_18_bits(const uint8_t *details, unsigned offset, unsigned shift)
{
    return details[offset] | details[offset + 1] << 8 | (details[6] >> shift & 3u) << 16;
}

static void put_18_bits(uint8_t *details, unsigned offset, unsigned shift, size_t value)
{
    details[offset] = (uint8_t)value;
    details[offset + 1] = (uint8_t)(value >> 8);
    details[6] |= (uint8_t)((value >> 16 & 3) << shift);
}

void dfs_decode(struct dfs_disc *disc, const uint8_t *image, size_t length)
{
    if (length < CATALOGUE_SECTORS * DFS_SECTOR_BYTES)
        fail("not a DFS image: it is too short to have a catalogue");
    const uint8_t *header = image + DFS_SECTOR_BYTES;
    *disc = (struct dfs_disc){.sectors = (header[6] & 3u) << 8 | header[7],
                              .file_count = header[5] / ROW_BYTES};
    if (header[5] % ROW_BYTES || disc->sectors < CATALOGUE_SECTORS ||
        disc->sectors * DFS_SECTOR_BYTES > DFS_MAX_BYTES)
        fail("not a DFS image: its catalogue is damaged");
    memcpy(disc->title, image, ROW_BYTES);
    memcpy(disc->title + ROW_BYTES, header, DFS_TITLE_LENGTH - ROW_BYTES);

    for (unsigned i = 0; i < disc->file_count; i++) {
        struct dfs_file *file = &disc->files[i];
        const uint8_t *name = image + (disc->file_count - i) * ROW_BYTES;
        const uint8_t *details = name + DFS_SECTOR_BYTES;
        file->name[0] = (char)(name[DFS_NAME_LENGTH] & 0x7F); /* bit 7 is the lock */
        file->name[1] = '.';
        memcpy(file->name + 2, name, DFS_NAME_LENGTH);
        file->name[strcspn(file->name, " ")] = '\0';
        file->load = get_18_bits(details, 0, 2);
        file->exec = get_18_bits(details, 2, 6);
        file->length = get_18_bits(details, 4, 4);
        const size_t start = ((details[6] & 3u) << 8 | details[7]) * DFS_SECTOR_BYTES;
        if (start + file->length > length)
            fail("%s runs past the end of the image", file->name);
        file->bytes = image + start;
    }
}

static unsigned sectors_of(const struct dfs_file *file)
{
    return (unsigned)((file->length + DFS_SECTOR_BYTES - 1) / DFS_SECTOR_BYTES);
}

size_t dfs_encode(const struct dfs_disc *disc, uint8_t image[DFS_MAX_BYTES])
{
    unsigned needed = CATALOGUE_SECTORS;
    for (unsigned i = 0; i < disc->file_count; i++)
        needed += sectors_of(&disc->files[i]);
    if (needed > disc->sectors)
        fail("the disc is full: the files need %u sectors and it has %u", needed, disc->sectors);

    uint8_t *header = image + DFS_SECTOR_BYTES;
    memcpy(image, disc->title, ROW_BYTES);
    memcpy(header, disc->title + ROW_BYTES, DFS_TITLE_LENGTH - ROW_BYTES);
    header[5] = (uint8_t)(disc->file_count * ROW_BYTES);
    header[6] = (uint8_t)(BOOT_BY_RUN | disc->sectors >> 8);
    header[7] = (uint8_t)disc->sectors;

    unsigned sector = CATALOGUE_SECTORS;
    for (unsigned i = 0; i < disc->file_count; i++) {
        const struct dfs_file *file = &disc->files[i];
        uint8_t *name = image + (disc->file_count - i) * ROW_BYTES;
        uint8_t *details = name + DFS_SECTOR_BYTES;
        memset(name, ' ', DFS_NAME_LENGTH);
        memcpy(name, file->name + 2, strlen(file->name + 2));
        name[DFS_NAME_LENGTH] = (uint8_t)file->name[0];
        put_18_bits(details, 0, 2, file->load);
        put_18_bits(details, 2, 6, file->exec);
        put_18_bits(details, 4, 4, file->length);
        details[6] |= (uint8_t)(sector >> 8);
        details[7] = (uint8_t)sector;
        memcpy(image + sector * DFS_SECTOR_BYTES, file->bytes, file->length);
        sector += sectors_of(file);
    }
    return disc->sectors * DFS_SECTOR_BYTES;
}
