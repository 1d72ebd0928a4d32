/* Acorn DFS disc images (.ssd): one side, ten 256-byte sectors a track, and a catalogue in the
 * first two sectors. Every function that fails says why on standard error and exits. */
#ifndef DFS_H
#define DFS_H

#include <stddef.h>
#include <stdint.h>

#define DFS_SECTOR_BYTES  256
#define DFS_TRACK_SECTORS 10
#define DFS_MAX_BYTES     (80 * DFS_TRACK_SECTORS * DFS_SECTOR_BYTES)
#define DFS_MAX_FILES     31
#define DFS_NAME_LENGTH   7
#define DFS_TITLE_LENGTH  12

/* The top two bits of an 18-bit address. They read as &FFFF, which keeps a file in the BBC itself
 * when a second processor is attached. */
#define DFS_HOST_ADDRESS 0x30000u

struct dfs_file {
    char name[2 + DFS_NAME_LENGTH + 1]; /* with its directory: "$.SAVE" */
    uint32_t load;
    uint32_t exec;
    size_t length;
    const uint8_t *bytes;
};

struct dfs_disc {
    char title[DFS_TITLE_LENGTH + 1];
    unsigned sectors;
    unsigned file_count;
    struct dfs_file files[DFS_MAX_FILES]; /* from the outside of the disc inwards */
};

__attribute__((format(printf, 1, 2), noreturn)) void fail(const char *format, ...);

/* A name is `NAME` or `D.NAME`, in any letter case. */
struct dfs_file *dfs_add(struct dfs_disc *disc, const char *name);
struct dfs_file *dfs_find(struct dfs_disc *disc, const char *name);
void dfs_remove(struct dfs_disc *disc, const char *name);

/* The files' bytes stay in `image`. */
void dfs_decode(struct dfs_disc *disc, const uint8_t *image, size_t length);

/* Lays the files end to end in a zeroed image, set to *RUN !BOOT. Returns its length. */
size_t dfs_encode(const struct dfs_disc *disc, uint8_t image[DFS_MAX_BYTES]);

#endif
