/* Reading files and the way into the engine (asm/loader), and their parts (asm/front/parts.s). */
#ifndef DISC_H
#define DISC_H

#include <stdint.h>

/* Results are 0, or one of the filing system's error numbers, or one of our own. */
enum disc_error {
    DISC_OK,
    DISC_TOO_LONG,
    DISC_DAMAGED,
    DISC_SWAPPED,
    DISC_NEWER,
    DISC_NOT_WRITTEN,
    DISC_ABSENT,
    DISC_OLDER,
    DISC_CROWDED,
    DISC_NO_ROOM,
    DISC_READ_ONLY_FILE = 0xC1,
    DISC_LOCKED = 0xC3,
    DISC_FAULT = 0xC7,
    DISC_PROTECTED = 0xC9,
    DISC_NOT_FOUND = 0xD6
};

struct disc_file {
    const char *name; /* ends in a carriage return */
    void *address;
    uint16_t length;
};

extern struct disc_file disc_file;

/* Loads disc_file if it is no longer than disc_file.length, which then holds its real length. */
uint8_t disc_read(void);

/* The same for a packed file, which it also checks and unpacks: disc_file.length is then that of
 * the contents. A file from another build counts as damaged. */
uint8_t disc_load(void);

/* Writes disc_file, a whole number of sectors, over part of the existing file. The catalogue is
 * never written. */
uint8_t disc_overwrite(uint16_t offset);

/* Reads disc_file, a whole number of sectors, from part of the file. It is not checked. */
uint8_t disc_read_part(uint16_t offset);

/* Under ADFS, disc_overwrite mends a sector that cannot be read, and disc_transfer does not work.
 */
extern uint8_t on_adfs;

/* Reads the whole sectors of disc_file one by one. Any that cannot be read comes back as 0xFF. */
uint8_t disc_salvage(void);

#define SECTOR_SIZE  256
#define READ_SECTOR  0x53
#define WRITE_SECTOR 0x4B

/* OSWORD &7F's block, set up for one sector of the current drive. */
struct disc_command {
    uint8_t drive;
    void *address;
    uint16_t processor;
    uint8_t parameters;
    uint8_t command;
    uint8_t track;
    uint8_t sector;
    uint8_t size;
    uint8_t result;
};

extern struct disc_command disc_command;

/* Carries out disc_command. Returns non-zero if it failed. */
uint8_t disc_transfer(void);

/* CRC-16/CCITT-FALSE. */
uint16_t crc16(const void *bytes, uint16_t length);

/* Runs outing.mode's engine on the circuit in the file that circuit_digit names. Never returns: the
 * front end starts afresh afterwards, with kept.fault set if the engine could not be run. */
extern char circuit_digit;
void launch(uint16_t circuit_crc);

/* The name of the file that a non-zero kept.fault_file stands for. */
const char *engine_file_name(uint8_t fault_file);

#endif
