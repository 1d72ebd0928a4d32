; The 8 x 8 multiply, by quarter squares: a * b = (a + b)^2 / 4 - (a - b)^2 / 4.

        .include "multiply.inc"

        .zeropage
factor:                                 ; doubles as the low byte of the first pointer
sum_square_low:  .res 2
sum_square_high: .res 2
product_low:     .res 1

        .segment "SQUARES"
square_low:      .res 512               ; n * n / 4, for n from 0 to 511
square_high:     .res 512
        .assert <square_low = 0, error, "the squares must start on a page"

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

        .segment "ONCE"

; Builds the table of quarter squares: from n - 1 to n it grows by n / 2, rounded down.
; In:       nothing
; Out:      the table, and the high bytes of the pointers into it
; Clobbers: A, X, Y
; Cycles:   about 17,000
.proc build_squares
        lda #0
        sta sum_square_low
        sta sum_square_high
        sta product_low
        tax                             ; X and product_low hold the running square
        tay
        lda #>square_low
        sta sum_square_low + 1
        lda #>square_high
        sta sum_square_high + 1
page:
        lda sum_square_low + 1
        cmp #>square_low + 1            ; the carry is bit 8 of n
        tya
        ror a
        clc
        adc product_low
        sta product_low
        sta (sum_square_low),y
        bcc :+
        inx
:       txa
        sta (sum_square_high),y
        iny
        bne page
        inc sum_square_high + 1
        inc sum_square_low + 1
        lda sum_square_low + 1
        cmp #>square_high
        bne page

        lda #>square_low
        sta sum_square_low + 1
        lda #>square_high
        sta sum_square_high + 1
        rts
.endproc
