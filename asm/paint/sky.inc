; How the sky is painted, and how objects say that they have dirtied it. The bank edition has a twin.

        .global wipe_sky, paint_skyline
        .globalzp highest_line, older_highest_line

SKYLINE_LINES = 2 * SKYLINE_ROWS

; Paints all that is above line A, and pushes the line where the ground is to start. The skyline stands
; on the horizon, but sinks behind a hill that would push it out of the view.
.macro paint_sky
        .local stands
        pha
        cmp #FIRST_OBJECT_LINE + SKYLINE_LINES
        bcs stands
        lda #FIRST_OBJECT_LINE + SKYLINE_LINES
        sec
stands: sbc #SKYLINE_LINES
        ldx older_highest_line
        ldy highest_line
        sty older_highest_line
        sta highest_line
        jsr wipe_sky
        ldx highest_line
        jsr paint_skyline
.endmacro

; For an object whose top, in `register`, is above highest_line. ptr2 must hold its first column's
; offset in a line, plus buffer_page, and `more` the columns after that. It may clobber all else.
.macro smudge_sky register, more
    .if .xmatch(register, x)
        stx highest_line
    .else
        sty highest_line
    .endif
.endmacro
