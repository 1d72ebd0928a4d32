/* A file by its sectors. A write that is cut short can leave a sector unreadable, and DFS will then
 * neither load the file nor update it; this way round reads what is left, and mends it. It is not
 * the usual way because, with two filing systems fitted, the wrong one may answer. */
#ifndef SECTORS_H
#define SECTORS_H

#include <stdint.h>

/* A file has an entry in each of the catalogue's two sectors: its name, and its details. */
#define ENTRY_SIZE     8
#define DETAILS_LENGTH 4
#define SAVE_ENTRY     "SAVE   $"
#define GHOSTS_ENTRY   "GHOSTS $"

/* Reads the catalogue, and returns the details of a file, or NULL. */
uint8_t *sectors_find_file(const char *name, uint8_t *catalogue);
uint16_t sectors_start(const uint8_t *details);
/* Writes the catalogue's second sector. Returns a disc error. */
uint8_t sectors_write_details(uint8_t *details);

/* Each of these moves the whole sectors of disc_file, at least two, and returns a disc error. */

/* Finds the file SAVE and reads its start. A sector that cannot be read comes back as 0xFF. */
uint8_t sectors_read(void);

/* Writes over the file that was last found. */
uint8_t sectors_overwrite(uint16_t offset);

#endif
