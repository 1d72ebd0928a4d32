; The 8 x 8 multiply, by quarter squares: a * b = (a + b)^2 / 4 - (a - b)^2 / 4.

        .include "multiply.inc"

        .code

; Multiplies two unsigned bytes. multiply_again reuses the last first factor.
; In:       A, Y = the factors
; Out:      A = high byte, product_low = low byte, carry set
; Clobbers: X; Y is kept
; Cycles:   47.5 on average with the RTS; multiply_again 41.5
multiply8x8:
        set_factor
multiply_again:
        multiply_by_factor product_low
        rts
