; Finds the banks of sideways RAM that hold nothing. docs/editions.md explains the method.
; It calls no operating system, so that an engine can use it too.

        .include "system.inc"
        .include "zeropage.inc"
        .export _free_banks

BANKS     = 16
ROM_TYPES = $02A1               ; by bank: not 0 if the operating system found a ROM there

; Some boards send a write to a bank other than the one that is paged in. So the probe writes what
; a ROM already has: the JMP to its service routine.
PROBED           = BANK_START + 3
OPCODE_JMP       = $4C
COPYRIGHT_OFFSET = BANK_START + 7

found     = ptr1
candidate = tmp1

        .bss

originals:                      ; by bank, the byte at PROBED
        .res BANKS

        .code

copyright:
        .byte 0, "(C)"
COPYRIGHT_BYTES = * - copyright

; uint16_t free_banks(void)
; In:       PAGED_ROM = the bank to leave paged in
; Out:      A and X = a bit for each bank, from bank 0 up
; Clobbers: Y, ptr1, tmp1
; Cycles:   up to 12,000
.proc _free_banks
        php
        sei
        lda PAGED_ROM
        pha
        ldx #BANKS - 1
        stx candidate
remember:
        page_in x
        lda PROBED
        sta originals,x
        dex
        bpl remember

next:   jsr is_free
        rol found
        rol found + 1
        dec candidate
        bpl next

        pla
        page_in a
        plp
        lda found
        ldx found + 1
        rts
.endproc

; In: candidate. Out: carry set if it is free. Clobbers A, X and Y.
.proc is_free
        ldx candidate
        lda ROM_TYPES,x
        bne taken
        lda originals,x
        cmp #OPCODE_JMP
        beq taken
        page_in x
        ldy COPYRIGHT_OFFSET
        ldx #0
header: lda BANK_START,y
        cmp copyright,x
        bne probe
        iny
        inx
        cpx #COPYRIGHT_BYTES
        bne header
taken:  clc
        rts

        ; A bank may answer at several numbers, so it counts only at the lowest that shows the write.
probe:  lda #OPCODE_JMP
        sta PROBED
        ldx #0
search: page_in x
        lda originals,x
        cmp #OPCODE_JMP
        beq :+
        ldy PROBED
        cpy #OPCODE_JMP
        beq restore
:       inx
        cpx #BANKS
        bne search
        clc
        rts

restore:
        sta PROBED
        cpx candidate
        bne taken
        rts
.endproc
