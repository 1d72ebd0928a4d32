/* The catalogue's two sectors are rows of eight bytes. Row 0 describes the disc. Each later row is
 * a file, the innermost first: its name in the first sector and its details in the second. */
#include "dfs.h"

#include <string.h>

#define MOST_SECTORS      (80 * DFS_TRACK_SECTORS)
#define MOST_FILES        31
#define NAME_LENGTH       7
#define TITLE_LENGTH      12
#define CATALOGUE_SECTORS 2
#define ROW_BYTES         8
#define BOOT_BY_RUN       0x20 /* *OPT 4,2 */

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

static void decode(struct disc *disc, uint8_t image[MAX_IMAGE_BYTES], size_t length)
{
    if (length < CATALOGUE_SECTORS * SECTOR_BYTES)
        fail("not a DFS image: it is too short to have a catalogue");
    const uint8_t *header = image + SECTOR_BYTES;
    *disc = (struct disc){.format = &dfs,
                          .sectors = (header[6] & 3u) << 8 | header[7],
                          .file_count = header[5] / ROW_BYTES};
    if (header[5] % ROW_BYTES || disc->sectors < CATALOGUE_SECTORS || disc->sectors > MOST_SECTORS)
        fail("not a DFS image: its catalogue is damaged");
    memcpy(disc->title, image, ROW_BYTES);
    memcpy(disc->title + ROW_BYTES, header, TITLE_LENGTH - ROW_BYTES);

    for (unsigned i = 0; i < disc->file_count; i++) {
        struct file *file = &disc->files[i];
        const uint8_t *name = image + (disc->file_count - i) * ROW_BYTES;
        const uint8_t *details = name + SECTOR_BYTES;
        file->name[0] = (char)(name[NAME_LENGTH] & 0x7F); /* bit 7 is the lock */
        file->name[1] = '.';
        memcpy(file->name + 2, name, NAME_LENGTH);
        file->name[strcspn(file->name, " ")] = '\0';
        file->load = get_18_bits(details, 0, 2);
        file->exec = get_18_bits(details, 2, 6);
        file->length = get_18_bits(details, 4, 4);
        const size_t start = ((details[6] & 3u) << 8 | details[7]) * SECTOR_BYTES;
        if (start + file->length > length)
            fail("%s runs past the end of the image", file->name);
        file->bytes = image + start;
    }
}

/* Each step to the next track within a file can cost a turn of the disc. Returns the first sector
 * from `sector` on at which the file makes fewest. */
static unsigned best_start(const struct file *file, unsigned sector)
{
    const unsigned into_track = sector % DFS_TRACK_SECTORS;
    const unsigned beyond_whole_tracks =
        (sectors_of(file) + DFS_TRACK_SECTORS - 1) % DFS_TRACK_SECTORS;
    if (!file->length || into_track + beyond_whole_tracks < DFS_TRACK_SECTORS)
        return sector;
    return sector - into_track + DFS_TRACK_SECTORS;
}

static void encode(const struct disc *disc, uint8_t image[MAX_IMAGE_BYTES])
{
    unsigned spare = spare_sectors(disc, CATALOGUE_SECTORS);
    uint8_t *header = image + SECTOR_BYTES;
    memcpy(image, disc->title, ROW_BYTES);
    memcpy(header, disc->title + ROW_BYTES, TITLE_LENGTH - ROW_BYTES);
    header[5] = (uint8_t)(disc->file_count * ROW_BYTES);
    header[6] = (uint8_t)(BOOT_BY_RUN | disc->sectors >> 8);
    header[7] = (uint8_t)disc->sectors;

    unsigned sector = CATALOGUE_SECTORS;
    for (unsigned i = 0; i < disc->file_count; i++) {
        const struct file *file = &disc->files[i];
        uint8_t *name = image + (disc->file_count - i) * ROW_BYTES;
        uint8_t *details = name + SECTOR_BYTES;
        const unsigned gap = best_start(file, sector) - sector;
        if (gap <= spare) {
            spare -= gap;
            sector += gap;
        }
        memset(name, ' ', NAME_LENGTH);
        memcpy(name, file->name + 2, strlen(file->name + 2));
        name[NAME_LENGTH] = (uint8_t)file->name[0];
        put_18_bits(details, 0, 2, file->load);
        put_18_bits(details, 2, 6, file->exec);
        put_18_bits(details, 4, 4, file->length);
        details[6] |= (uint8_t)(sector >> 8);
        details[7] = (uint8_t)sector;
        memcpy(image + sector * SECTOR_BYTES, file->bytes, file->length);
        sector += sectors_of(file);
    }
}

const struct format dfs = {"DFS", MOST_FILES, NAME_LENGTH, TITLE_LENGTH, decode, encode};
