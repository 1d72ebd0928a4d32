; Where FRONT starts: makes ready what C needs, and calls main.

        .include "system.inc"
        .include "zeropage.inc"
        .export __STARTUP__ : absolute = 1
        .export _kept := KEPT
        .import _main, zerobss, make_crc_tables
        .import __LOW_LOAD__, __LOW_RUN__

        .zeropage

c_stack:
        .res 64                 ; arguments only: every local variable is static
c_stack_end:

        .segment "STARTUP"

        ldx #$FF
        txs
        inx
copy:   lda __LOW_LOAD__,x
        sta __LOW_RUN__,x
        lda __LOW_LOAD__ + $100,x
        sta __LOW_RUN__ + $100,x
        inx
        bne copy

        set_word sp, c_stack_end
        jsr zerobss
        jsr make_crc_tables
        jmp _main
