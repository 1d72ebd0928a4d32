/* The dashboard's art, converted to MODE 5 screen bytes. */
#ifndef ART_H
#define ART_H

#include "reader.h"

#include <stdint.h>

#define ART_WIDTH  160 /* pixels */
#define ART_HEIGHT 48  /* lines */

/* A tile is one character cell, and one byte on each of its lines. */
#define TILE_WIDTH  4
#define TILE_HEIGHT 8
#define ART_COLUMNS (ART_WIDTH / TILE_WIDTH)
#define ART_ROWS    (ART_HEIGHT / TILE_HEIGHT)

/* A picture is a strip of tile numbers for each of its rows. One byte must index all strips. */
#define END_OF_STRIP    0x80
#define MAX_TILES       END_OF_STRIP
#define MAX_STRIP_BYTES 256

struct picture {
    char name[MAX_NAME_LENGTH + 1];
    int offset; /* in strips */
};

struct art {
    uint8_t backdrop[ART_ROWS][ART_COLUMNS][TILE_HEIGHT];
    uint8_t mark_lines[ART_WIDTH]; /* the line of the mark's path in each column, or 0 */
    uint8_t tiles[MAX_TILES][TILE_HEIGHT];
    int tile_count;
    uint8_t strips[MAX_STRIP_BYTES];
    int strip_bytes;
    struct picture pictures[MAX_STRIP_BYTES];
    int picture_count;
};

/* Adds a file's contents to art. A fault ends the program with the file, line and cause. */
void art_read(struct art *art, const char *path);

#endif
