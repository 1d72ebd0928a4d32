; Puts the file BANK into the bank edition's sideways RAM, unless it is still there.

        .include "system.inc"
        .include "zeropage.inc"
        .include "bank/image.inc"
        .export bank_is_filled, copy_to_bank
        .import crc_of_block

; Pages in kept.bank, with interrupts off, and pushes the ROM that was there. Clobbers A.
.macro borrow_bank
        sei
        lda PAGED_ROM
        pha
        lda KEPT_START + KEPT_BANK
        page_in a
.endmacro

        .code

; In:       kept.bank; the file's contents at BANK_STAGE_START
; Out:      the Z flag, as from bank_is_filled
; Clobbers: A, X, Y, ptr1 and ptr2
; Cycles:   40 a byte
.proc copy_to_bank
        borrow_bank
        set_word ptr1, BANK_STAGE_START
        set_word ptr2, BANK_START
        ldx #>(BANK_IMAGE_BYTES + $FF)
        ldy #0
copy:   lda (ptr1),y
        sta (ptr2),y
        iny
        bne copy
        inc ptr1 + 1
        inc ptr2 + 1
        dex
        bne copy
        beq check
.endproc

; In:       kept.bank
; Out:      the Z flag, set if the bank has the right CRC
; Clobbers: A, X, Y, ptr1 and ptr2
; Cycles:   24 a byte
bank_is_filled:
        borrow_bank
check:  set_word ptr1, BANK_START
        set_word ptr2, BANK_IMAGE_BYTES
        jsr crc_of_block
        tay
        pla
        page_in a
        cli
        cpy #<BANK_IMAGE_CRC
        bne :+
        cpx #>BANK_IMAGE_CRC
:       rts

        .assert * <= BANK_STAGE_START, lderror, "the file would be loaded over this code"
