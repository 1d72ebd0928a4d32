; CRC-16/CCITT-FALSE, by table, so that checking an engine takes 0.2 s.

        .include "zeropage.inc"
        .export crc_of_block, table_low, table_high

ENTRY_OF_FF = $1E               ; table_low holds $FF here

        .segment "TABLES"

; crc_tables.s fills these.
table_low:  .res 256
table_high: .res 256
        .assert <table_low = 0, lderror, "table_low must start a page"

        .segment "LOW"

; In: ptr1 = address, ptr2 = length. Out: A = low byte, X = high byte.
; Clobbers Y, ptr1 and ptr2. 24 cycles a byte.
.proc crc_of_block
        ; Start part of the way through a page, so that the last byte ends one.
        clc
        lda ptr1
        adc ptr2
        sta ptr1
        bcs :+
        dec ptr1 + 1
:       lda #0
        sec
        sbc ptr2
        tay
        ; The CRC's low byte is always table_low's entry for the step before, so that step's index
        ; is kept in the operand at `low`.
        lda #ENTRY_OF_FF
        sta low + 1
        lda #$FF
        cpy #0
        beq next_page
next:   eor (ptr1),y
        tax
        lda table_high,x
low:    eor table_low
        stx low + 1
        iny
        bne next
next_page:
        inc ptr1 + 1
        dec ptr2 + 1
        bpl next
        tax
        ldy low + 1
        lda table_low,y
        rts
.endproc
