; How placement multiplies: by calls, which are short. The bank edition has a quicker twin.

; A = the high byte of Y * factor, with the carry set. The low byte is in `low`, if that is given.
.macro multiply_positive low
        jsr multiply_again
.endmacro

; The same for -Y.
.macro multiply_negative low
        jsr multiply_negated
.endmacro

        .code

; As multiply_again, for -Y.
multiply_negated:
        dey
        tya
        eor #$FF
        tay
        multiply_a_and_y_by_factor product_low
        rts
