; Paints the sky where objects have dirtied it, and the skyline.

        .include "scene/view.inc"
        .include "pixels.inc"
        .include "sky.inc"
        .include "stores.inc"
        .importzp buffer_page, _player_heading
        .include "zeropage.inc"

ROW_CODE      = 9                       ; bytes, for each row of the skyline
FIRST_COLUMNS = VIEW_COLUMNS - 256 / 8  ; X reaches the others from the next page

columns = look + LOOK_COLUMNS

        .code

; In:       X = the first line, A = the line after the last; buffer_page
; Out:      the buffer
; Clobbers: A, X, Y, tmp1
; Cycles:   225 a line, and 185 a character row
.proc wipe_sky
after = tmp1
        sta after
next_row:
        cpx after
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
        cpx after
        bcc next_line
done:   rts
.endproc

; Copies a tile into each column, with each of its rows on two lines.
; In:       X = the first line; player_heading, buffer_page
; Out:      the buffer
; Clobbers: A, X, Y, tmp1
; Cycles:   5,000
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

        ; A quarter turn is 96 steps of two pixels.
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
