; Makes the tables for crc.s. They last until an engine runs, so the front end does without this code.

        .include "zeropage.inc"
        .export make_crc_tables
        .import table_low, table_high

POLYNOMIAL = $1021

        .code

; Clobbers A, X, Y and tmp1. About 35,000 cycles.
.proc make_crc_tables
        ldx #0
entry:  lda #0
        sta tmp1
        txa
        ldy #8
shift:  asl tmp1
        rol a
        bcc shifted
        eor #>POLYNOMIAL
        pha
        lda tmp1
        eor #<POLYNOMIAL
        sta tmp1
        pla
shifted:
        dey
        bne shift
        sta table_high,x
        lda tmp1
        sta table_low,x
        inx
        bne entry
        rts
.endproc
