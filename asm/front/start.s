; Where FRONT starts: makes ready what C needs, and calls front_end.

        .include "system.inc"
        .include "zeropage.inc"
        .export __STARTUP__ : absolute = 1
        .export _kept := KEPT
        .import _front_end, zerobss, make_crc_tables, watch_drive
        .import __LOW_LOAD__, __LOW_RUN__

; C's stack holds only arguments, since every local variable is static. It shares page 1 with the
; 6502's stack above and the filing system's error messages below.
C_STACK_TOP = $0170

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

        set_word sp, C_STACK_TOP
        jsr zerobss
        jsr make_crc_tables
        set_word EVNTV, watch_drive
        osbyte ENABLE_EVENT, VSYNC_EVENT
        jmp _front_end
