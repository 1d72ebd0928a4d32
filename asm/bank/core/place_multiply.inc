; How placement multiplies: in line, which saves 14 cycles each time.

; A = the high byte of Y * factor, with the carry set. The low byte is in `low`, if that is given.
.macro multiply_positive low
        multiply_by_factor low
.endmacro

; The same for -Y.
.macro multiply_negative low
        dey
        tya
        eor #$FF
        tay
        multiply_by_factor low
.endmacro
