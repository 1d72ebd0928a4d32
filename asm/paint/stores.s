; One unrolled run of 40 stores paints the whole bytes of a line, at five cycles each. A stretch of
; one ink enters the run at its first column, and an RTS is planted after its last.

        .include "scene/view.inc"
        .include "pixels.inc"
        .include "stores.inc"
        .importzp buffer_page

        .zeropage
line_offset: .res 1

        .segment "PAINTER"

; In:       A = the ink, Y = line_offset
; Out:      the buffer
; Clobbers: nothing
; Cycles:   206
stores:
    .repeat VIEW_COLUMNS, column
        sta VIEW_A - <VIEW_A + column * 8,y
    .endrepeat
        rts
        .assert >stores = >*, lderror, "the run of stores must lie in one page"

        .segment "KERBS"
store_after_table:
    .repeat VIEW_COLUMNS * 4 + 2 * WIDEST_KERB, index
        .byte <(stores + .min(.max(index - WIDEST_KERB, 0) / 4 + 1, VIEW_COLUMNS) * STORE_BYTES)
    .endrepeat

        .code

; Aims the run at a line. Adding one to line_offset then reaches the next, within a character row.
; In:       X = the line; buffer_page
; Out:      line_offset
; Clobbers: A
; Cycles:   185
.proc aim_stores
        lda line_low,x
        sta line_offset
        lda line_high,x
        clc
        adc buffer_page
    .repeat ::VIEW_COLUMNS, column
      .if column = 32
        adc #1
      .endif
        sta stores + column * STORE_BYTES + 2
    .endrepeat
        rts
.endproc
