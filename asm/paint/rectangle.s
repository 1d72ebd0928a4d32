; Fills a rectangle in the view: a character row at a time, and within that a column at a time,
; since those bytes are neighbours in memory.

        .include "scene/view.inc"
        .include "paint/sky.inc"
        .include "pixels.inc"
        .include "rectangle.inc"
        .include "zeropage.inc"
        .importzp buffer_page

        .zeropage
right_x:     .res 1
top_line:    .res 1
bottom_line: .res 1
ink:         .res 1                     ; four pixels, for odd lines
other_ink:   .res 1                     ; for even lines

byte       = ptr1
column     = ptr2                       ; from the start of a line to the first column
first_keep = ptr3                       ; the bits to leave alone at each side
last_keep  = ptr3 + 1
more       = ptr4                       ; columns after the first
height     = ptr4 + 1                   ; of this row's piece, less one
last_line  = tmp1                       ; of this piece
last_byte  = sreg

        .rodata
right_of:                               ; the bits of a byte's pixels after pixel 0 to 3
        .byte $77, $33, $11, $00

; Paints line Y of a column, but for the bits in `keep`.
.macro masked_byte pointer, keep, paint
        lda (pointer),y
        eor paint
        and keep
        eor paint
        sta (pointer),y
.endmacro

        .code

off_left:
        lda #VIEW_LEFT
        ldy right_x
        cpy #VIEW_LEFT
        bcs left_clipped
unseen:
        rts
off_right:
        cmp #VIEW_RIGHT
        bcs unseen
        ldy #VIEW_RIGHT - 1
        bcc clipped

; In:       A, right_x = the first and last screen x, which may be outside the view;
;           top_line, bottom_line = the first and last lines, within it; the inks, buffer_page
; Out:      the buffer; highest_line is raised to top_line
; Clobbers: A, X, Y, the inks, cc65's scratch bytes
; Cycles:   75, 55 a row, 20 a column of a row, and 13 a byte, or 22 at the sides
fill_rectangle:
        cmp #VIEW_LEFT
        bcc off_left
        ldy right_x
left_clipped:
        cpy #VIEW_RIGHT
        bcs off_right
clipped:
        tax
        and #$FC
        sta more
        sbc #VIEW_LEFT - 1
        asl a
        sta column
        lda buffer_page
        adc #0
        sta column + 1
        lda left_of,x
        sta first_keep
        tya
        and #3
        tax
        tya
        sec
        sbc more
        lsr a
        lsr a
        sta more
        bne :+
        lda right_of,x
        ora first_keep
        sta first_keep
:       lda right_of,x
        sta last_keep

        ldx top_line
        cpx highest_line
        bcs next_row
        smudge_sky x, more
next_row:
        lda line_low,x
        clc
        adc column
        sta byte
        sta last_byte
        lda line_high,x
        adc column + 1
        sta byte + 1
        sta last_byte + 1
        stx height
        txa
        ora #7
        cmp bottom_line
        bcc whole_row
        lda bottom_line
        lsr a
        bcs :+
        ldx ink                         ; each piece is painted from its last line up
        ldy other_ink
        sty ink
        stx other_ink
:       rol a
whole_row:
        sta last_line
        sec
        sbc height
        sta height
        ldx more
        bne next_column
        tay
one_column:
        masked_byte byte, first_keep, ink
        dey
        bmi :+
        masked_byte byte, first_keep, other_ink
        dey
        bpl one_column
:       jmp row_done

next_column:
        lda last_byte
        clc
        adc #8
        sta last_byte
        bcc :+
        inc last_byte + 1
:       ldy height
        dex
        beq both_sides
        cpy #7
        beq whole_cell
whole_bytes:
        lda ink
        sta (last_byte),y
        dey
        bmi next_column
        lda other_ink
        sta (last_byte),y
        dey
        bpl whole_bytes
        bmi next_column

whole_cell:
        lda ink
    .repeat 4, index
      .if index
        ldy #7 - 2 * index
      .endif
        sta (last_byte),y
    .endrepeat
        lda other_ink
    .repeat 4, index
        ldy #2 * index
        sta (last_byte),y
    .endrepeat
        bcs next_column                 ; always

both_sides:
        masked_byte byte, first_keep, ink
        masked_byte last_byte, last_keep, ink
        dey
        bmi row_done
        masked_byte byte, first_keep, other_ink
        masked_byte last_byte, last_keep, other_ink
        dey
        bpl both_sides
row_done:
        ldx last_line
        cpx bottom_line
        inx
        bcs done
        jmp next_row
done:   rts
