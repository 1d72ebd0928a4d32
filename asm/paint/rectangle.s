; Fills a rectangle in the view: a character row at a time, and within that a column at a time,
; since those bytes are neighbours in memory.

        .include "scene/view.inc"
        .include "pixels.inc"
        .include "rectangle.inc"
        .include "zeropage.inc"
        .importzp buffer_page, highest_line

        .zeropage
right_x:     .res 1
top_line:    .res 1
bottom_line: .res 1
ink:         .res 1                     ; four pixels
other_ink:   .res 1                     ; for every other line

byte       = ptr1
column     = ptr2                       ; from the start of a line to the first column
first_keep = ptr3                       ; the bits to leave alone at each side
last_keep  = ptr3 + 1
more       = ptr4                       ; columns after the first
height     = ptr4 + 1                   ; of this row's piece, less one
last_line  = tmp1                       ; of this piece

        .rodata
right_of:                               ; the bits of a byte's pixels after pixel 0 to 3
        .byte $77, $33, $11, $00

; Paints lines Y to 0 of a column, but for the bits in `keep`.
.macro masked_column keep
        .local next, done
next:
        lda (byte),y
        eor ink
        and keep
        eor ink
        sta (byte),y
        dey
        bmi done
        lda (byte),y
        eor other_ink
        and keep
        eor other_ink
        sta (byte),y
        dey
        bpl next
done:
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
; Clobbers: A, X, Y, cc65's scratch bytes
; Cycles:   75, 55 a row, 20 a column of a row, and 13 a byte, or 24 at the sides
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
        stx highest_line
next_row:
        lda line_low,x
        clc
        adc column
        sta byte
        lda line_high,x
        adc column + 1
        sta byte + 1
        stx height
        txa
        ora #7
        cmp bottom_line
        bcc :+
        lda bottom_line
:       sta last_line
        sec
        sbc height
        sta height
        tay
        masked_column first_keep
        ldx more
        beq row_done

next_column:
        lda byte
        clc
        adc #8
        sta byte
        bcc :+
        inc byte + 1
:       ldy height
        dex
        beq last_column
whole_bytes:
        lda ink
        sta (byte),y
        dey
        bmi next_column
        lda other_ink
        sta (byte),y
        dey
        bpl whole_bytes
        bmi next_column

last_column:
        masked_column last_keep
row_done:
        ldx last_line
        cpx bottom_line
        inx
        bcs :+
        jmp next_row
:       rts
