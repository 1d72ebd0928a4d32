; Fills a rectangle in the view: a character row at a time, and within it a column at a time,
; since those bytes are neighbours in memory.

        .include "rectangle.inc"
        .include "view.inc"
        .include "zeropage.inc"
        .import left_of, row_low, row_high
        .importzp buffer_page

        .zeropage
top_line:    .res 1
bottom_line: .res 1
ink:         .res 1                     ; four pixels

        .rodata
right_of:                               ; the bits of a byte's pixels after pixel 0 to 3
        .byte $77, $33, $11, $00

        .code

; In:       A, Y = the first and last screen x, which may be outside the view;
;           top_line, bottom_line = the first and last lines, within it; ink, buffer_page
; Out:      the buffer
; Clobbers: A, X, Y, cc65's scratch bytes
; Cycles:   80, 70 a row, 25 a column of a row, and 11 a byte, or 25 if part of it is kept
.proc fill_rectangle
byte       = ptr1
column     = ptr2                       ; from the start of a row to the first column
first_keep = ptr3                       ; the bits to leave alone at each side
last_keep  = ptr3 + 1
keep       = ptr4
more       = ptr4 + 1                   ; columns after the first
line       = tmp1
last_line  = tmp2                       ; in this row
height     = tmp3                       ; of this row's piece, less one
        cpy #VIEW_LEFT
        bcc unseen
        cpy #VIEW_RIGHT
        bcc :+
        ldy #VIEW_RIGHT - 1
        cmp #VIEW_RIGHT
        bcc :+
unseen:
        rts
:       sbc #VIEW_LEFT - 1
        bcs :+
        lda #0
:       tax
        and #$FC
        sta more
        asl a
        sta column
        lda buffer_page
        adc #0
        sta column + 1
        txa
        and #3
        tax
        lda left_of,x
        sta first_keep
        tya
        and #3
        tax
        tya
        sbc #VIEW_LEFT - 1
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

        lda top_line
next_row:
        sta line
        lsr a
        lsr a
        lsr a
        tax
        lda line
        and #7
        ora row_low,x
        clc
        adc column
        sta byte
        lda row_high,x
        adc column + 1
        sta byte + 1
        lda line
        ora #7
        cmp bottom_line
        bcc :+
        lda bottom_line
:       sta last_line
        sec
        sbc line
        sta height

        ldx more
        lda first_keep
edge_column:
        beq whole_column
        sta keep
        ldy height
:       lda (byte),y
        eor ink
        and keep
        eor ink
        sta (byte),y
        dey
        bpl :-
        dex
        bpl next_column
row_done:
        lda last_line
        cmp bottom_line
        bcs done
        adc #1
        bne next_row
done:
        rts

whole_column:
        lda ink
        ldy height
:       sta (byte),y
        dey
        bpl :-
        dex
        bmi row_done
next_column:
        lda byte
        clc
        adc #8
        sta byte
        bcc :+
        inc byte + 1
:       txa
        bne whole_column
        lda last_keep
        jmp edge_column
.endproc
