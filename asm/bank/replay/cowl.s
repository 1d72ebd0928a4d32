; The dashboard's top rows, as the replay's caption uses them: src/bank/replay/caption.h.

        .include "cockpit/pen.inc"
        .export _cover_cowl, _uncover_cowl, _caption_print, _caption_put
        .exportzp _caption_cell := pen_cell
        .import readouts_update
        .export _update_readout := readouts_update

COVERED_ROWS = 2
STRIP_BYTES  = ROW_BYTES / 2
STRIPS       = COVERED_ROWS * 2

        .segment "BUFFERS"
cowl:   .res COVERED_ROWS * ROW_BYTES

        .code

; Clobbers: A, X
; Cycles:   about 11,000
.proc _cover_cowl
        ldx #STRIP_BYTES
next:   .repeat ::STRIPS, strip
        lda DASHBOARD_START + strip * STRIP_BYTES - 1,x
        sta cowl + strip * STRIP_BYTES - 1,x
        lda #INK_RED
        sta DASHBOARD_START + strip * STRIP_BYTES - 1,x
        .endrepeat
        dex
        bne next
        rts
.endproc

; Clobbers: A, X
; Cycles:   about 6,600
.proc _uncover_cowl
        ldx #STRIP_BYTES
next:   .repeat ::STRIPS, strip
        lda cowl + strip * STRIP_BYTES - 1,x
        sta DASHBOARD_START + strip * STRIP_BYTES - 1,x
        .endrepeat
        dex
        bne next
        rts
.endproc

; In:       AX = the text; pen_cell
; Out:      pen_cell = the next
; Clobbers: A, X, Y, ptr1 to ptr4, tmp1, tmp2
; Cycles:   about 600 a letter
.proc _caption_print
text   = ptr2
letter = ptr3
        sta text
        stx text + 1
        ldy #0
next:   lda (text),y
        beq done
        sty letter
        jsr _caption_put
        ldy letter
        iny
        bne next
done:   rts
.endproc

; The same for the letter in A. It is on red: white in the top row, and black in the other.
.proc _caption_put
        ldx #LOWERED
        stx pen_size
        ldx #INK_WHITE ^ INK_RED
        ldy pen_cell
        cpy #ROW
        bcc :+
        ldx #INK_RED
:       stx pen_ink
        jsr draw_letter
        dey
on_red: lda (screen),y
        eor #INK_RED
        sta (screen),y
        dey
        bne on_red
        rts
.endproc
