; The program in the file AGAIN, which the resident loader runs in place of the front end when the
; player restarts an outing. The circuit and the outing block are still in memory.

        .include "layout.inc"
        .import install_loader, relaunch

        .segment "STARTUP"

        jsr install_loader
        lda #END_NONE
        sta OUTING_START + OUTING_END
        jmp relaunch
