; Puts the loader in place, below everything that it loads.

        .include "system.inc"
        .export install_loader
        .import watch_drive, stamp, _on_adfs, __LOW_LOAD__, __LOW_RUN__

        .code

; In:       A and X = the build's stamp; the CRC's tables are made
; Clobbers: A, X, Y
.proc install_loader
        sta stamp - __LOW_RUN__ + __LOW_LOAD__
        stx stamp + 1 - __LOW_RUN__ + __LOW_LOAD__
        ldx #0
copy:   .repeat (::LOADER_END - ::LOADER_START) / 256, page
        lda __LOW_LOAD__ + page * 256,x
        sta __LOW_RUN__ + page * 256,x
        .endrepeat
        .assert <(LOADER_END - LOADER_START) = 0, error
        lda #0
        sta DFS_CHANNELS,x      ; over the code that unpacked this
        inx
        bne copy

        tay
        jsr OSARGS              ; which filing system?
        cmp #ADFS
        bne :+
        dec _on_adfs
:       set_word EVNTV, watch_drive
        osbyte ENABLE_EVENT, VSYNC_EVENT
        rts
.endproc
