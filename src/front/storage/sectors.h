/* A file by its sectors. A write that is cut short can leave a sector unreadable, and DFS will then
 * neither load the file nor update it; this way round reads what is left, and mends it. It is not
 * the usual way because, with two filing systems fitted, the wrong one may answer. */
#ifndef SECTORS_H
#define SECTORS_H

#include <stdint.h>

/* Each moves the whole sectors of disc_file, at least two, and returns a disc error. */

/* Finds the file SAVE and reads its start. A sector that cannot be read comes back as 0xFF. */
uint8_t sectors_read(void);

/* Writes over the file that sectors_read found. */
uint8_t sectors_overwrite(uint16_t offset);

#endif
