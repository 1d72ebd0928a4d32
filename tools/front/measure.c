/* Prints the length and CRC by which the loader knows the engine's file, which it reads. */
#include <stdio.h>

#include "../crc16.h"

int main(void)
{
    static uint8_t engine[0x8000];
    size_t length = fread(engine, 1, sizeof engine, stdin);

    printf("ENGINE_LENGTH = $%04zX\n", length);
    printf("ENGINE_CRC = $%04X\n", crc16_add(CRC16_START, engine, length));
    return 0;
}
