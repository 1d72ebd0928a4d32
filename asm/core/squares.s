; The multiply's table of quarter squares, and its pointers into it.

        .include "multiply.inc"

        .zeropage
factor:                                 ; doubles as the low byte of the first pointer
sum_square_low:  .res 2
sum_square_high: .res 2
product_low:     .res 1

        .segment "SQUARES"
square_low:      .res 512               ; n * n / 4 + 1, for n from 0 to 511
square_high:     .res 512
        .assert <square_low = 0, error, "the squares must start on a page"

        .segment "ONCE"

; Builds the table of quarter squares: from n - 1 to n it grows by n / 2, rounded down. The 1
; cancels out in every product; the bank edition's multiply needs it.
; In:       nothing
; Out:      the table, and the high bytes of the pointers into it
; Clobbers: A, X, Y
; Cycles:   about 17,000
.proc build_squares
        lda #0
        sta sum_square_low
        sta sum_square_high
        tax                             ; X and product_low hold the running square
        tay
        lda #1
        sta product_low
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
