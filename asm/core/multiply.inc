; The multiply, and its two halves as macros for code that cannot afford the call.

        .global multiply8x8, multiply_again, build_squares, square_low, square_high
        .globalzp factor, sum_square_low, sum_square_high, product_low

; Makes A the factor for the multiplies that follow. 6 cycles.
.macro set_factor
        sta sum_square_low
        sta sum_square_high
.endmacro

; A = high byte of Y * factor; the low byte goes to `low`, if given. Sets the carry, clobbers X
; and keeps Y. 32.5 cycles on average, and 3 more with `low`.
.macro multiply_by_factor low
        tya
        multiply_a_and_y_by_factor low
.endmacro

; The same in 2 cycles less, where A is already a copy of Y.
.macro multiply_a_and_y_by_factor low
        .local positive
        sec
        sbc factor
        bcs positive
        sbc #0                          ; negates, and leaves the carry set
        eor #$FF
positive:
        tax
        lda (sum_square_low),y
        sbc square_low,x
    .ifnblank low
        sta low
    .endif
        lda (sum_square_high),y
        sbc square_high,x
.endmacro
