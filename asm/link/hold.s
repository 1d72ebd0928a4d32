; Says on the cowl why a link race is standing still.

        .include "cockpit/pen.inc"
        .import _banner_update
        .export _show_hold

BANNER_CELL  = 15
BANNER_CELLS = 10

.macro words name, text
name = * - notices
        .byte BANNER_CELL + (BANNER_CELLS - .strlen(text)) / 2, text, 0
.endmacro

        .bss
shown:  .res 1

        .code
notices:
        words GET_READY, "GET READY"
        words PAUSED, "PAUSED"
        words NO_LINK, "NO LINK"
        words WAITING, "WAITING"

; By enum hold, from HOLD_GET_READY.
starts: .byte GET_READY, PAUSED, NO_LINK, WAITING

; The dashboard puts up its own notice of a pause, and so knows to take it down. This writes over it.
; In:       A = the hold, or 0 for none; prompt
; Out:      the screen
; Clobbers: A, X, Y, ptr1 to ptr4, tmp1 to tmp4
; Cycles:   20; up to 12,000 after a change
.proc _show_hold
letter = ptr3
        cmp shown
        beq done
        sta shown
        tax
        beq done
:       jsr _banner_update
        bcs :-

        lda #BANNER_CELL
        sta pen_cell
        lda #ART_PLATE
        jsr draw_picture
        lda #LOWERED
        sta pen_size
        lda #INK_WHITE
        sta pen_ink
        ldx shown
        ldy starts - 1,x
        lda notices,y
        sta pen_cell
next:   iny
        lda notices,y
        beq done
        sty letter
        jsr draw_letter
        ldy letter
        bpl next                        ; always
done:   rts
.endproc
