; Keeps the bank paged in for the whole outing. The linker puts this on either side of start.s's entry.

        .include "loader/system.inc"
        .export return_to_os

        .segment "PAGE_IN"

; In:       kept.bank; interrupts off
; Clobbers: A
        lda PAGED_ROM
        sta old_rom
        lda KEPT_START + KEPT_BANK
        sta ROM_SELECT

        .segment "PAGE_OUT"

; Puts back the paged ROM, and goes to the resident loader. Never returns.
return_to_os:
old_rom = * + 1
        lda #0
        sta ROM_SELECT
        jmp RETURN_TO_OS

        .segment "BANK_HEADER"

; So that neither the operating system nor free_banks takes the bank for a ROM.
        .res 16, 0
