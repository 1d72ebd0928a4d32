/* The operating system's calls (asm/front/os.s). */
#ifndef OS_H
#define OS_H

#include <stdint.h>

enum osbyte_call {
    OS_MACHINE = 0,
    OS_CURSOR_KEYS = 4,
    OS_REPEAT_DELAY = 11,
    OS_FLUSH_ALL = 15,
    OS_ADC_CHANNELS = 16,
    OS_WAIT_FOR_FIELD = 19,
    OS_FLUSH = 21,
    OS_TEST_KEY = 121,
    OS_SCAN_KEYS = 122,
    OS_READ_ADC = 128,
    OS_TAKE_FROM_BUFFER = 129,
    OS_FUNCTION_KEYS = 225
};

enum osword_call {
    OS_SOUND = 7
};

/* Returns X in the low byte and Y in the high. */
uint16_t osbyte(uint8_t call, uint8_t x, uint8_t y);
void osword(uint8_t call, void *block);
void oswrch(uint8_t character);

#endif
