; Where the front end starts: makes ready what C needs, and calls front_end.

        .include "loader/system.inc"
        .include "zeropage.inc"
        .export __STARTUP__ : absolute = 1
        .export _kept := KEPT_START
        .import _front_end, zerobss, watch_drive, stamp, _on_adfs
        .import __LOW_LOAD__, __LOW_RUN__

; C's stack holds only arguments, since every local variable is static. It shares page 1 with the
; 6502's stack above and the filing system's error messages below.
C_STACK_TOP = $0170

LOW_BYTES = LOADER_END - LOADER_START

        .segment "STARTUP"

; In: A and X = the build's stamp; the CRC's tables are made.
        sta stamp - __LOW_RUN__ + __LOW_LOAD__
        stx stamp + 1 - __LOW_RUN__ + __LOW_LOAD__
        ldx #$FF
        txs
        inx
copy:   .repeat LOW_BYTES / 256, page
        lda __LOW_LOAD__ + page * 256,x
        sta __LOW_RUN__ + page * 256,x
        .endrepeat
        lda #0
        sta DFS_CHANNELS,x      ; over the code that unpacked this
        inx
        bne copy

        set_word sp, C_STACK_TOP
        jsr zerobss
        lda #0
        tay
        jsr OSARGS              ; which filing system?
        cmp #ADFS
        bne :+
        dec _on_adfs
:       set_word EVNTV, watch_drive
        osbyte ENABLE_EVENT, VSYNC_EVENT
        jmp _front_end
