; Stamps a distant car's sprite into the view.

        .include "scene/view.inc"
        .include "scene/objects.inc"
        .include "paint/angles.inc"
        .include "paint/sky.inc"
        .include "pixels.inc"
        .include "art.inc"
        .include "zeropage.inc"
        .importzp buffer_page

byte      = ptr1
column    = ptr2                        ; from the start of a line to the first column
rows      = ptr3                        ; with a line of the view, into sprite_lines
red_entry = ptr4                        ; into the runs of columns below
white_entry = sreg
line      = tmp1
last_line = tmp2
shift     = tmp3                        ; from a row's start to its copy at this place in a byte
left      = tmp4

COLUMN_BYTES = 12                       ; of code

; Stamps the row at X, from the last column to the first.
.macro stamp_columns plane
    .repeat ::WIDEST_SPRITE, index
        ldy #(WIDEST_SPRITE - 1 - index) * 8
        lda (byte),y
        and sprite_keep + WIDEST_SPRITE - 1 - index,x
        ora plane + WIDEST_SPRITE - 1 - index,x
        sta (byte),y
    .endrepeat
.endmacro

        .code

; Stamps an object, unless it would reach past the top or a side of the view.
; In:       Y = the object, a car; X = its size, which has a sprite; its inks, buffer_page
; Out:      carry set, and Y kept, if it was not drawn; the buffer, highest_line
; Clobbers: A, X, Y, cc65's scratch bytes
; Cycles:   150, 65 a line and 21 a byte
.proc stamp_car
        lda sprite_of_size,x
        tax
        lda object_x,y
        sec
        sbc sprite_half_width,x
        sbc #VIEW_LEFT
        sta left
        lsr a
        lsr a
        clc
        adc sprite_columns,x
        cmp #VIEW_COLUMNS + 1
        bcs done

        ; The sprite's last line is the one it stands on.
        lda sprite_first_line + 1,x
        sbc object_ground,y
        sta rows
        find_first_line
        sec
        sbc rows
        cmp #VIEW_LINES
        bcs done
        cmp #FIRST_OBJECT_LINE
        bcs fits
        sec
done:
        rts

fits:
        sta line
        lda object_ground,y
        cmp object_lowest,y
        bcc :+
        lda object_lowest,y
:       cmp line
        bcc done                        ; it is behind a crest, and as good as drawn
        sta last_line

        ldy sprite_columns,x
        lda skips - 1,y
        clc
        adc #<red_line
        sta red_entry
        lda #>red_line
        adc #0
        sta red_entry + 1
        lda red_entry
        adc #<(white_line - red_line)
        sta white_entry
        lda red_entry + 1
        adc #0
        sta white_entry + 1

        lda left
        and #3
        sta shift
        lda #0
        clc
:       adc shift
        dey
        bne :-
        sta shift

        lda left
        and #$FC
        asl a
        sta column
        lda buffer_page
        adc #0
        sta column + 1

        ldx #>sprite_lines
        lda rows
        bpl :+
        dex
:       adc #<sprite_lines
        sta rows
        bcc :+
        inx
:       stx rows + 1

        ldy line
        cpy highest_line
        bcs :+
        smudge_sky y, #WIDEST_SPRITE - 1

        ; Each line is red or white, as the ink of its part begins.
:       clc
next_line:
        lda line_low,y
        adc column
        sta byte
        lda line_high,y
        adc column + 1
        sta byte + 1
        lda (rows),y
        and #$FC
        adc shift
        tax
        lda (rows),y
        and #3
        tay
        lda even_inks,y
        bmi white
        jmp (red_entry)
white:  jmp (white_entry)

red_line:
        stamp_columns sprite_red
        jmp line_done
white_line:
        stamp_columns sprite_white
line_done:
        ldy line
        cpy last_line
        iny
        sty line
        bcs drawn
        jmp next_line
drawn:
        clc
        rts

; By the sprite's columns: how much of a run it leaves out.
skips:
    .repeat ::WIDEST_SPRITE, index
        .byte (WIDEST_SPRITE - 1 - index) * COLUMN_BYTES
    .endrepeat
.endproc
