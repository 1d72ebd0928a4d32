/* Every fixed address in the BBC's memory. tools/layout passes these on to the linker, the assembly
 * and the tests, and stops the build if a struct outgrows its place. docs/architecture.md draws
 * the map.
 *
 * Each area ends where the next begins. */
#ifndef MEMORY_MAP_H
#define MEMORY_MAP_H

#include "circuit.h"
#include "outing.h"
#include "view.h"

/* What the engine leaves alone. It must end before the operating system's sound queues. */
#define RESIDENT_START     0x0400 /* the loader, and what it has saved of the operating system */
#define KEPT_START         0x05BF /* struct kept */
#define SOUND_QUEUES_START 0x0800

/* The engine's. */
#define WORK_START      0x07F3                                   /* variables */
#define OUTING_START    (NMI_START - (int)sizeof(struct outing)) /* the front end's too */
#define NMI_START       0x0D00 /* an RTI, which the loader puts there */
#define PAGE_D_START    0x0D01 /* more variables */
#define ECONET_START    0x0D60 /* left alone, as is the operating system's part from &0D9F */
#define SQUARES_START   0x0E00
#define ENGINE_START    0x1200
#define VIEW_A_START    (DASHBOARD_START - VIEW_BYTES)
#define DASHBOARD_START 0x6000 /* where the screen's address wraps to, from RAM_END */
#define HIGH_START      (DASHBOARD_START + DASHBOARD_BYTES)
#define CIRCUIT_START   ((VIEW_B_START & 0xFF00) - (int)sizeof(struct circuit)) /* ends on a page */
#define VIEW_B_START    (RAM_END - VIEW_BYTES)
#define RAM_END         0x8000

/* The bank edition's sideways RAM. The file BANK is unpacked on the stage, and copied from there.
 */
#define BANK_START       0x8000
#define BANK_WORK_START  0xA840 /* the vista, unpacked */
#define BANK_SPARE_START 0xB000 /* the replay's */
#define BANK_END         0xC000
#define BANK_STAGE_START 0x2000

/* The loader's, while the front end runs. The engine's files are loaded between them. */
#define LOADER_START     0x0880
#define LOADER_END       0x0B80
#define CRC_TABLES_START 0x7800

/* Two pieces of code that are checked by their parity: !BOOT, and the start of the file FRONT. */
#define BOOT_START     0x2000
#define BOOT_BYTES     0x0300
#define UNPACKER_START 0x1100 /* up to FRONT_START */

/* The front end's. */
#define FRONT_START  0x1300
#define FRONT_END    CRC_TABLES_START
#define GHOST_START  0x7A00 /* struct ghost, on its way to and from the practice engine */
#define MODE_7_START 0x7C00

#endif
