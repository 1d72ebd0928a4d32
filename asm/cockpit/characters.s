; Digits, letters and signs, in any colour and three sizes.

        .include "pen.inc"

LINES = 6

        .code
font:   .include "font.inc"             ; tools/art/main.c has the packing

; A line's three pixels as a byte of colour 3: as they are, then doubled over two cells.
spread:
    .repeat 8, pixels
        .byte pixels * 2 * $11
    .endrepeat
    .repeat 8, pixels
        .byte ((pixels >> 2) * %0110 | pixels >> 1 & 1) * $11
    .endrepeat
    .repeat 8, pixels
        .byte ((pixels >> 1 & 1) * %1000 | (pixels & 1) * %0110) * $11
    .endrepeat

; As draw_character, for a digit, a capital or a space in ASCII.
draw_letter:
        sec
        sbc #'0'
        bcs draw_character
        lda #SPACE
        ; Falls through.

; In:       A = the character; pen_cell, pen_ink, pen_size
; Out:      pen_cell = the next
; Clobbers: A, X, Y, ptr1, ptr4, tmp1, tmp2
; Cycles:   about 430, or 520 if it is tall
.proc draw_character
line      = tmp1                        ; in the font
last_line = tmp2
is_second = ptr4                        ; of its pair, in bit 7
part      = ptr4 + 1                    ; of spread
        lsr a
        ror is_second
        sta line
        asl a
        adc line
        asl a
        sta line
        adc #LINES
        sta last_line
        lda pen_cell
        jsr locate_cell
        lda pen_size
        and #$07
        tay
        lda pen_size
        and #$18
        sta part

next_line:
        ldx line
        lda font,x
        bit is_second
        bpl :+
        lsr a
        lsr a
        lsr a
:       and #$07
        ora part
        tax
        lda spread,x
        and pen_ink
        sta (screen),y
        iny
        bit pen_size
        bpl drawn
        sta (screen),y
        iny
        cpy #TILE_HEIGHT
        bne drawn
        inc screen + 1
        ldy #<ROW_BYTES
drawn:  inc line
        lda line
        cmp last_line
        bne next_line
        inc pen_cell
        rts
.endproc
