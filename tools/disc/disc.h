/* A disc's files, whatever its format. Every function of this tool that fails says why on standard
 * error and exits. */
#ifndef DISC_H
#define DISC_H

#include <stddef.h>
#include <stdint.h>

#define SECTOR_BYTES 256

/* The most that either format allows. */
#define MAX_IMAGE_BYTES (2560 * SECTOR_BYTES)
#define MAX_FILES       47
#define MAX_NAME        10
#define MAX_TITLE       19

/* In an address, keeps a file in the BBC itself when a second processor is attached. */
#define HOST_ADDRESS 0xFFFF0000u

struct file {
    char name[2 + MAX_NAME + 1]; /* with its directory: "$.SAVE" */
    uint32_t load;
    uint32_t exec;
    size_t length;
    const uint8_t *bytes;
    int is_directory; /* which a player may have added under ADFS */
};

struct disc {
    const struct format *format;
    char title[MAX_TITLE + 1];
    unsigned sectors;
    unsigned file_count;
    struct file files[MAX_FILES]; /* from the outside of the disc inwards */
};

struct format {
    const char *name;
    unsigned max_files, max_name, max_title;
    /* The files' bytes stay in `image`, which may be rearranged. */
    void (*decode)(struct disc *disc, uint8_t image[MAX_IMAGE_BYTES], size_t length);
    /* Lays the files out in order in a zeroed image, set to *RUN !BOOT. */
    void (*encode)(const struct disc *disc, uint8_t image[MAX_IMAGE_BYTES]);
};

__attribute__((format(printf, 1, 2), noreturn)) void fail(const char *format, ...);

/* A name is `NAME` or `D.NAME`, in any letter case. */
struct file *disc_add(struct disc *disc, const char *name);
struct file *disc_find(struct disc *disc, const char *name);
void disc_remove(struct disc *disc, const char *name);

unsigned sectors_of(const struct file *file);

/* How many sectors are left over by the files and a catalogue of so many. */
unsigned spare_sectors(const struct disc *disc, unsigned catalogue_sectors);

#endif
