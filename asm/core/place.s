; Places a car in three dimensions from its progress through a segment and its line across it:
;
;   x = start_x            + scale(along_x, progress) + 4 * scale(across_x, line)
;   y = (start_y & $1FFF)  + scale(along_y, progress) + CAR_HEIGHT
;   z = start_z            + scale(along_z, progress) + 4 * scale(across_z, line)
;
; where scale(v, f) is v * f / 256, rounded towards zero. Sums wrap at 16 bits.

        .include "multiply.inc"
        .include "place.inc"
        .import _car_progress, _car_line

        .zeropage
start_x:  .res 2                        ; where the segment's right edge starts
start_y:  .res 2
start_z:  .res 2
along_x:  .res 1                        ; signed: to the next segment
along_y:  .res 1
along_z:  .res 1
across_x: .res 1                        ; signed: to the left edge, at quarter scale
across_z: .res 1
point_x:  .res 2
point_y:  .res 2
point_z:  .res 2

; As multiply_by_factor, for -A.
.macro multiply_negated low
        eor #$FF
        tay
        iny
        multiply_by_factor low
.endmacro

; result = base + scale(vector, factor). The multiply leaves the carry set.
.macro add_scaled vector, base, result
        .local negative, add, done
        lda vector
        bmi negative
        beq add                         ; as on a level road, or a straight one
        tay
        multiply_a_and_y_by_factor
add:    clc
        adc base
        sta result
        lda #0
        beq done
negative:
        multiply_negated
        eor #$FF
        adc base
        sta result
        lda #$FF
done:
        adc base + 1
        sta result + 1
.endmacro

; result += 4 * scale(vector, factor). The product is below 128, so only its second shift carries.
.macro add_four_scaled vector, result, low
        .local negative, add, subtract, done
        lda vector
        bmi negative
    .ifblank low
        beq done
    .endif
        tay
        multiply_a_and_y_by_factor low
        asl a
        asl a
        bcc add
        inc result + 1
        clc
add:
        adc result
        sta result
        bcc done
        inc result + 1
        bcs done
negative:
        multiply_negated low
        asl a
        asl a
        bcc subtract
        dec result + 1
subtract:
        eor #$FF
        sec
        adc result
        sta result
        bcs done
        dec result + 1
done:
.endmacro

        .code

; In:       X = driver; start_*, along_*, across_*
; Out:      point_x, point_y, point_z; product_low = the fraction that |across_x| * line dropped
; Clobbers: A, X, Y, factor
; Cycles:   359 on average, with the RTS
.proc place_car
        lda _car_line,x
        pha
        lda _car_progress,x
        set_factor

        lda start_y
        clc
        adc #CAR_HEIGHT
        sta point_y
        lda start_y + 1
        and #$1F
        adc #0
        sta point_y + 1

        add_scaled along_x, start_x, point_x
        add_scaled along_y, point_y, point_y
        add_scaled along_z, start_z, point_z

        pla
        set_factor
        add_four_scaled across_z, point_z
        add_four_scaled across_x, point_x, product_low
        rts
.endproc
