; How the sky is painted, and how objects say that they have dirtied it. The bank edition has a twin.

        .global refresh_sky
        .globalzp highest_line

; Paints all that is above line A, and pushes the line where the ground is to start.
.macro paint_sky
        pha
        jsr refresh_sky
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
