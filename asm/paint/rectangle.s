; Fills a rectangle in the view, a character row at a time. A narrow one is all sides, which are
; painted up their columns; a wide one is painted a line at a time.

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
paint      = sreg                       ; a wide one's ink for this line
ink_change = sreg + 1                   ; from one line's to the next
last_offset = height                    ; of its last column

WIDEST_RUN = 11                         ; columns after the first
RUN_BYTES  = 4                          ; of code, for each

; Points `byte` at the first column of line X. A and last_line = the last line to paint in its row.
.macro start_row
        .local more_rows
        lda line_low,x
        clc
        adc column
        sta byte
        lda line_high,x
        adc column + 1
        sta byte + 1
        txa
        ora #7
        cmp bottom_line
        bcc more_rows
        lda bottom_line
more_rows:
        sta last_line
.endmacro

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
; Cycles:   90, 75 a row, and for each line 25 in one column, 45 in two, or else 60 and 8 a byte between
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
        bcs choose_method
        smudge_sky x, more
choose_method:
        lda more
        cmp #2
        bcc next_row
        jmp wide

next_row:
        start_row
        stx height
        lsr a
        bcs :+
        ldx ink                         ; each piece is painted from its last line up
        ldy other_ink
        sty ink
        stx other_ink
        sec
:       lda last_line
        sbc height
        tay
        ldx more
        bne two_columns
one_column:
        masked_byte byte, first_keep, ink
        dey
        bmi row_done
        masked_byte byte, first_keep, other_ink
        dey
        bpl one_column
        bmi row_done                    ; always

two_columns:
        lda byte
        adc #8 - 1
        sta last_byte
        lda byte + 1
        adc #0
        sta last_byte + 1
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

        ; The run paints what it can reach, and the rest is another rectangle.
too_wide:
        sbc #WIDEST_RUN
        sta more
        lda last_keep
        pha
        lda #0
        sta last_keep
        lda #WIDEST_RUN
        jsr run_fits
        pla
        sta last_keep
        lda #0
        sta first_keep
        lda column
        adc #WIDEST_RUN * 8 - 1         ; the last row left the carry set
        sta column
        bcc :+
        inc column + 1
:       ldx top_line
        jmp choose_method

wide:   cmp #WIDEST_RUN + 1
        bcs too_wide
run_fits:
        asl a
        asl a
        tay
        asl a
        sta last_offset
        tya
        eor #$FF
        adc #<(first_side + RUN_BYTES - after_line + 1)
        sta after_line - 1
        lda ink
        eor other_ink
        sta ink_change
        txa
        lsr a
        lda ink
        bcs :+
        lda other_ink
:       sta paint
next_wide_row:
        start_row
        txa
        clc
        sbc last_line
        tax                             ; minus the lines to paint
        dex
        lda paint
        jmp count_line

    .repeat WIDEST_RUN - 1, index
        ldy #(WIDEST_RUN - 1 - index) * 8
        sta (byte),y
    .endrepeat
first_side:
        ldy #0
        eor (byte),y
        and first_keep
        eor paint
        sta (byte),y
        ldy last_offset
        masked_byte byte, last_keep, paint
        lda paint
        eor ink_change
        sta paint
        inc byte
count_line:
        inx
        bmi first_side                  ; or as far back in the run as the rectangle needs
after_line:
        ldx last_line
        cpx bottom_line
        inx
        bcs :+
        jmp next_wide_row
:       rts
