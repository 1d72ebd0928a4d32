; Fixed-point helpers for the C code; src/race/arithmetic.h wraps them. A word is passed with its
; low byte in A and its high byte in X. Cycles are averages, with the RTS.

        .include "multiply.inc"

        .export _byte_256ths_of, _mul_256ths_of, _mul_128ths_of, _limit_of
        .exportzp _byte_operand, _word_operand
        .import negax
        .importzp tmp1, tmp2

        .zeropage
_byte_operand: .res 1
_word_operand: .res 2

        .code

; In:       A, byte_operand = unsigned factors
; Out:      A = the product's high byte, X = 0
; Clobbers: Y
; Cycles:   65
.proc _byte_256ths_of
        ldy _byte_operand
        jsr multiply8x8
        ldx #0
        rts
.endproc

; In:       AX = signed value, byte_operand = factor from -127 to 127
; Out:      AX = value * factor / 128, to the nearest
; Clobbers: Y, byte_operand, tmp1, tmp2
; Cycles:   135, and 40 more with a negative factor
.proc _mul_128ths_of
        asl _byte_operand
        bcc _mul_256ths_of
        jsr negax
        tay
        lda #0
        sec
        sbc _byte_operand
        sta _byte_operand
        tya
        ; Falls through.
.endproc

; In:       AX = signed value, byte_operand = unsigned factor
; Out:      AX = value * factor / 256, to the nearest
; Clobbers: Y, tmp1, tmp2
; Cycles:   127
.proc _mul_256ths_of
value_high = tmp1
low_part   = tmp2                       ; the low byte's share of the result
        stx value_high
        tay
        lda _byte_operand
        set_factor
        multiply_by_factor product_low
        asl product_low
        adc #0
        sta low_part

        ldy value_high
        multiply_by_factor product_low
        bit value_high
        bpl :+
        sbc factor                      ; a negative high byte was taken as 256 too much
:       tax
        lda product_low
        clc
        adc low_part
        bcc :+
        inx
:       rts
.endproc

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
