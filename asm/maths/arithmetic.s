; Fixed-point helpers for the C code; src/race/maths/arithmetic.h wraps them. A word is passed with its
; low byte in A and its high byte in X. Cycles are averages, with the RTS. A label that ends in _y
; takes byte_operand in Y instead, and the optimiser has the C call that.

        .include "core/multiply.inc"

        .export _byte_256ths_of, _mul_bytes_of, _mul_256ths_of, _mul_128ths_of
        .export _limit_of, _limit_to_byte_of
        .export _mul_256ths_of_y, _mul_128ths_of_y, _limit_to_byte_of_y
        .exportzp _byte_operand, _word_operand
        .import negax
        .importzp ptr1, tmp1

value_low  = ptr1
value_high = ptr1 + 1
low_share  = tmp1                       ; what the value's low byte adds to the result

        .zeropage
_byte_operand: .res 1
_word_operand: .res 2

        .code

; In:       A, X = unsigned factors
; Out:      A = the product's high byte, X = 0
; Clobbers: Y, factor
; Cycles:   46
.proc _byte_256ths_of
        set_factor
        txa
        tay
        multiply_a_and_y_by_factor
        ldx #0
        rts
.endproc

; In:       A = signed factor, X = unsigned factor
; Out:      AX = their product
; Clobbers: Y, tmp1, factor, product_low
; Cycles:   80
.proc _mul_bytes_of
        tay
        txa
        set_factor
        lda #0
        sta low_share
        beq add_high_share
.endproc

; In:       AX = signed value, byte_operand = factor from -127 to 127
; Out:      AX = value * factor / 128, to the nearest
; Clobbers: Y, ptr1, tmp1, factor, product_low
; Cycles:   11 more than mul_256ths_of, or 40 with a negative factor
_mul_128ths_of:
        ldy _byte_operand
.proc _mul_128ths_of_y
        sty factor
        asl factor
        ldy factor
        bcc with_factor
        sta value_low
        jsr with_factor                 ; which is 256 too much
        sec
        sbc value_low
        tay
        txa
        sbc value_high
        tax
        tya
        rts
.endproc

; In:       AX = signed value, byte_operand = unsigned factor
; Out:      AX = value * factor / 256, to the nearest; value_high = X as it was
; Clobbers: Y, tmp1, factor, product_low
; Cycles:   130, or 75 for a value from -256 to 255
_mul_256ths_of:
        ldy _byte_operand
_mul_256ths_of_y:
        sty factor
with_factor:
        sty sum_square_high
        stx value_high
        tay
        multiply_a_and_y_by_factor product_low
        asl product_low
        adc #0
        ldx value_high
        beq done
        cpx #$FF
        beq small_negative
        sta low_share
        ldy value_high
add_high_share:
        multiply_by_factor product_low
        cpy #$80
        bcc :+
        sbc factor                      ; a negative high byte was taken as 256 too much
        clc
:       tax
        lda product_low
        adc low_share
        bcs carry
done:   rts
small_negative:
        sbc factor
        bcc done
carry:  inx
        rts

; As limit_of, with the bound in byte_operand.
_limit_to_byte_of:
        ldy _byte_operand
_limit_to_byte_of_y:
        sty _word_operand
        ldy #0
        sty _word_operand + 1
        ; Falls through.

; In:       AX = signed value, word_operand = bound from 0 to 32,767
; Out:      AX = the nearest number from -bound to bound
; Clobbers: Y
; Cycles:   30
.proc _limit_of
        tay
        cpx #$80
        bcs negative
        cmp _word_operand
        txa
        sbc _word_operand + 1
        bcc within
        lda _word_operand
        ldx _word_operand + 1
        rts
negative:
        clc
        adc _word_operand
        txa
        adc _word_operand + 1           ; carries out when value + bound >= 0
        bcc below
within: tya
        rts
below:  lda _word_operand
        ldx _word_operand + 1
        jmp negax
.endproc
