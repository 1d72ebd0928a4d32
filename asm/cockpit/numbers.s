; Numbers, of which only the digits that change are drawn.

        .include "pen.inc"

        .segment "SPARE_BSS"
slots:  .res SLOTS                      ; each a digit, EORed with its ink

; A format is a run of digits in these tables, each with what it is worth and how it is drawn.
LAST     = $80
SPACED   = $40                          ; a separator's cell follows
DOUBLED  = $02                          ; it counts in twos
OPTIONAL = $01                          ; a leading zero here is left blank

        .rodata
.define DIGIT_WORTHS 3000, 500, 50, 5, 1,  500, 50, 5, 1,  600, 60, 10, 1,  100, 10, 1
worth_low:      .lobytes DIGIT_WORTHS
worth_high:     .hibytes DIGIT_WORTHS
digit_style:    .byte SPACED, 0, SPACED, 0, DOUBLED | LAST                      ; AS_LAP_TIME
                .byte OPTIONAL, SPACED, 0, DOUBLED | LAST                       ; AS_GAP
                .byte OPTIONAL, SPACED, 0, LAST                                 ; AS_MINUTES
                .byte OPTIONAL, OPTIONAL, LAST                                  ; AS_THREE_DIGITS

        .code

; Draws the digits of a number that differ from those on show.
; In:       A = the format; pen_number, pen_ink, pen_size, pen_cell, pen_slot
; Out:      pen_cell = the cell after the number
; Clobbers: A, X, Y, pen_number, pen_slot, ptr1, ptr2, ptr4, tmp1 to tmp4
; Cycles:   110 a digit, 28 for each one that it counts, and draw_character's for each one drawn
.proc draw_number
place = tmp3
style = tmp4
zero  = ptr2                            ; how an optional zero is drawn
        sta place
        lda #SPACE
        sta zero
next_digit:
        ldx place
        lda digit_style,x
        sta style
        ldy #0
        sec
count:  lda pen_number
        sbc worth_low,x
        sta tmp1
        lda pen_number + 1
        sbc worth_high,x
        bcc digit_found
        sta pen_number + 1
        lda tmp1
        sta pen_number
        iny
        cpy #DASH
        sec
        bne count
        ror pen_number + 1             ; too large, and this keeps it so for the other digits
        bne chosen                      ; always

digit_found:
        lda style
        lsr a
        bcc required
        tya
        bne significant
        ldy zero
        bpl chosen                      ; always
required:
        lsr a
        bcc significant
        tya
        asl a
        tay
significant:
        lda #0
        sta zero

chosen: tya
        eor pen_ink
        ldx pen_slot
        cmp slots,x
        bne changed
        inc pen_cell
        bne drawn                       ; always
changed:
        sta slots,x
        tya
        jsr draw_character
drawn:  inc pen_slot
        inc place
        bit style
        bvc :+
        inc pen_cell
        bvs next_digit                  ; always
:       bpl next_digit
        rts
.endproc
