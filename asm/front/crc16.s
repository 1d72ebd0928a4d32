; The loader's CRC, for C.

        .include "zeropage.inc"
        .export _crc16
        .import crc_of_block, popax

        .code

; uint16_t crc16(const void *bytes, uint16_t length)
.proc _crc16
        sta ptr2
        stx ptr2 + 1
        jsr popax
        sta ptr1
        stx ptr1 + 1
        jmp crc_of_block
.endproc
