/* Compression for asm/loader/unpack.s. docs/loader.md has the format. */
#ifndef STREAM_H
#define STREAM_H

#include <stdint.h>

#include "memory_map.h"

#define SEAL_BYTES 2

enum role {
    UNKNOWN,
    PRESENT, /* in memory before the file is loaded, so that it can be repeated */
    WANTED   /* to be written by the file */
};

struct memory {
    uint8_t byte[RAM_END];
    uint8_t role[RAM_END];
};

/* From `start` up to, but not including, `end`. */
struct range {
    int start, end;
};

struct file {
    int length;
    uint8_t bytes[2 * RAM_END];
};

/* The run of wanted bytes that starts at or after `from`; empty if there is none. */
struct range next_wanted(const struct memory *memory, int from);

/* Makes a file, less its seal, that writes every wanted byte when it is loaded at the start of
 * `home`, which is one run of them. Only bytes that do not compress make it longer than that run.
 */
void pack(const struct memory *memory, struct range home, struct file *file);

#endif
