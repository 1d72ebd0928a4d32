/* CRC-16/CCITT-FALSE for host programs. The BBC's is asm/loader/crc.s. */
#ifndef CRC16_H
#define CRC16_H

#include <stddef.h>
#include <stdint.h>

#define CRC16_START 0xFFFF

static inline uint16_t crc16_add(uint16_t crc, const uint8_t *bytes, size_t count)
{
    while (count--) {
        crc ^= (uint16_t)(*bytes++ << 8);
        for (int bit = 0; bit < 8; bit++)
            crc = (uint16_t)(crc << 1 ^ (crc & 0x8000 ? 0x1021 : 0));
    }
    return crc;
}

#endif
