; Where the front end starts: makes ready what C needs, and calls front_end.

        .include "loader/system.inc"
        .include "zeropage.inc"
        .export __STARTUP__ : absolute = 1
        .export _kept := KEPT_START
        .import _front_end, zerobss, install_loader
        .importzp shared_zero_page, shared_zero_page_end

; C's stack holds only arguments, since every local variable is static. It shares page 1 with the
; 6502's stack above and the filing system's error messages below.
C_STACK_TOP = $0170

        .segment "STARTUP"

; In: A and X = the build's stamp.
        jsr install_loader
        ldx #$FF
        txs
        set_word sp, C_STACK_TOP
        jsr zerobss

        ; The optimiser has moved some of C's variables to zero page.
        lda #0
        ldx #shared_zero_page
:       cpx #shared_zero_page_end
        beq :+
        sta 0,x
        inx
        bne :-
:       jmp _front_end
