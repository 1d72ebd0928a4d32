; The 8 x 8 multiply, by quarter squares: a * b = (a + b)^2 / 4 - (a - b)^2 / 4. A second table, for
; negative differences, saves negating them.

        .include "core/multiply.inc"

        .segment "BANK_PAGES"

; By 256 - n. They are one less than the squares' own table has, since the carry is clear.
.define QUARTER_SQUARE(index) ((256 - index) * (256 - index) / 4)
negative_square_low:
    .repeat 256, index
        .byte <QUARTER_SQUARE(index)
    .endrepeat
negative_square_high:
    .repeat 256, index
        .byte >QUARTER_SQUARE(index)
    .endrepeat

        .segment "BANK_HEAD"            ; the gap before the first table

; Multiplies two unsigned bytes. multiply_again reuses the last first factor.
; In:       A, Y = the factors
; Out:      A = high byte, product_low = low byte, carry set
; Clobbers: X; Y is kept
; Cycles:   45.49 on average with the RTS; multiply_again 39.49
multiply8x8:
        set_factor
multiply_again:
        tya
        sec
        sbc factor
        tax
        lda (sum_square_low),y
        bcc negative
        sbc square_low,x
        sta product_low
        lda (sum_square_high),y
        sbc square_high,x
        rts
negative:
        sbc negative_square_low,x
        sta product_low
        lda (sum_square_high),y
        sbc negative_square_high,x
        rts
        .assert >negative = >multiply8x8, lderror, "the branch must not cross a page"
