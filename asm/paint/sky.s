; Paints the sky where objects have dirtied it, and the skyline.

        .include "scene/view.inc"
        .include "pixels.inc"
        .include "sky.inc"
        .include "stores.inc"
        .include "zeropage.inc"
        .importzp buffer_page, _player_heading

SKYLINE_LINES = 2 * SKYLINE_ROWS
ROW_CODE      = 9                       ; bytes, for each row of the skyline
FIRST_COLUMNS = VIEW_COLUMNS - 256 / 8  ; X reaches the others from the next page

columns = look + LOOK_COLUMNS
top     = tmp2                          ; the skyline's first line
turn    = tmp3                          ; its place round the circle, in steps of two pixels

; What each buffer holds: first the last picture's, and then that of the one to be painted over.
        .bss
tops:   .res 2
turns:  .res 2
older_highest_line: .res 1

        .code

; The skyline stands on the horizon, but sinks behind a hill that would push it out of the view. It
; is left alone if the buffer has it in the right place, with nothing drawn over it.
; In:       A = the first line of ground; player_heading, buffer_page
; Out:      the buffer; highest_line = A
; Clobbers: A, X, Y, tmp1 to tmp3
; Cycles:   120, and those of the two routines below
.proc refresh_sky
        ldx older_highest_line
        ldy highest_line
        sty older_highest_line
        sta highest_line
        cmp #FIRST_OBJECT_LINE + SKYLINE_LINES
        bcs :+
        lda #FIRST_OBJECT_LINE + SKYLINE_LINES
        sec
:       sbc #SKYLINE_LINES
        sta top

        ; A quarter turn is 96 steps.
        lda _player_heading
        sta tmp1
        lda _player_heading + 1
        asl tmp1
        rol a
        asl tmp1
        rol a
        sta tmp1
        lsr a
        clc
        adc tmp1
        ror a
        lsr a
        sta turn

        ldy turns
        sta turns
        eor turns + 1
        sty turns + 1
        bne moved
        lda top
        eor tops + 1
        bne moved
        cpx highest_line
        bcs remember
moved:  cpx tops + 1
        bcc :+
        ldx tops + 1
:       jsr wipe_sky
        ldx top
        jsr paint_skyline
remember:
        lda tops
        sta tops + 1
        lda top
        sta tops
        rts
.endproc

; Paints the sky from a line down to the skyline.
; In:       X = the line; top, buffer_page
; Out:      the buffer
; Clobbers: A, X, Y
; Cycles:   225 a line, and 185 a character row
.proc wipe_sky
next_row:
        cpx top
        bcs done
        jsr aim_stores
        ldy line_offset
next_line:
        lda look + LOOK_SKY_INK
        jsr stores
        iny
        inx
        txa
        and #7
        beq next_row
        cpx top
        bcc next_line
done:   rts
.endproc

; Copies a tile into each column, with each of its rows on two lines.
; In:       X = the first line; turn, buffer_page
; Out:      the buffer
; Clobbers: A, X, Y
; Cycles:   4,300
.proc paint_skyline
        ldy #0
next_row:
        jsr aim
        jsr aim
        iny
        iny
        iny
        cpy #SKYLINE_ROWS * ROW_CODE
        bcc next_row

        lda turn
        lsr a
        ldx #<columns
        bcc :+
        ldx #<(columns + SKYLINE_COLUMNS + 1)
        clc
:       stx first_column + 1
        adc first_column + 1
        sta next_column + 1
        .assert >columns = >(columns + 2 * SKYLINE_COLUMNS + 1), lderror, "the skyline's columns must lie in one page"

        ldx #256 - FIRST_COLUMNS * 8
        jsr next_column
    .repeat ::SKYLINE_ROWS, row
        inc first_store + row * ROW_CODE + 2
        inc first_store + row * ROW_CODE + 5
    .endrepeat
        clc

next_column:
        ldy columns
        bmi first_column
        inc next_column + 1
first_store = * + 3
    .repeat ::SKYLINE_ROWS, row
        lda look + LOOK_TILES + row * SKYLINE_TILES,y
        sta VIEW_A,x
        sta VIEW_A,x
    .endrepeat
        txa
        adc #8
        tax
        bcc next_column
        rts

first_column:
        lda #0
        sta next_column + 1
        jmp next_column

        ; Aims the store at Y at line X, and moves both on.
aim:    lda line_low,x
        sec
        sbc #256 - FIRST_COLUMNS * 8
        sta first_store + 1,y
        lda line_high,x
        sbc #0
        clc
        adc buffer_page
        sta first_store + 2,y
        inx
        iny
        iny
        iny
        rts
.endproc
