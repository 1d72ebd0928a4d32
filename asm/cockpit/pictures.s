; The dashboard's backdrop, and the pictures that go on it: strips of tiles, a cell each.

        .include "pen.inc"
        .include "dashboard_art.inc"
        .export mark_path
        .exportzp MARK_PATH_LEFT, MARK_PATH_WIDTH

        .zeropage
pen_cell: .res 1

strip_offset = tmp1

        .code

; In:       A = a cell
; Out:      screen = its address; Y = 0
; Clobbers: A
; Cycles:   37
.proc locate_cell
        .assert dashboard .mod $800 = 0, lderror, "the dashboard must start on a 2K boundary"
        ldy #<(dashboard / $800)
        sty screen + 1
    .repeat 3
        asl a
        rol screen + 1
    .endrepeat
        sta screen
        ldy #0
        rts
.endproc

; Draws a picture that is two strips, one above the other.
; In:       A = the picture, pen_cell
; Out:      pen_cell = the cell after the upper strip
; Clobbers: A, X, Y, ptr1, tmp1, tmp2
; Cycles:   205 a tile
.proc draw_tall_picture
        ldx pen_cell
        stx tmp2
        jsr draw_picture
        lda pen_cell
        pha
        lda tmp2
        adc #COLUMNS - 1
        sta pen_cell
        jsr draw_next_strip
        pla
        sta pen_cell
        rts
.endproc

; Draws a picture that is one strip.
; In:       A = the picture, pen_cell
; Out:      pen_cell = the cell after it; strip_offset = the next strip; carry set
; Clobbers: A, X, Y, ptr1
; Cycles:   205 a tile
draw_picture:
        sta strip_offset
.proc draw_next_strip
        .assert ::TILE_COUNT * ::TILE_HEIGHT <= 256, error, "one byte must index all the tiles"
        lda pen_cell
        jsr locate_cell
next_tile:
        ldx strip_offset
        inc strip_offset
        inc pen_cell
        lda strips,x
        asl a                           ; the top bit marks a strip's last tile
        php
        asl a
        asl a
        tax
:       lda tiles,x
        sta (screen),y
        inx
        iny
        tya
        and #TILE_HEIGHT - 1
        bne :-
        plp
        bcc next_tile
        rts
.endproc
