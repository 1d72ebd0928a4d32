; Perspective. view.inc has the units.

        .include "camera.inc"
        .include "core/multiply.inc"
        .include "core/place.inc"
        .include "point.inc"
        .include "view.inc"
        .include "zeropage.inc"

        .zeropage
screen_x: .res 1
screen_y: .res 1
drop:     .res 1                        ; quarter lines between middle_y and the point
halvings: .res 1

        .segment "RECIPROCAL"
; 32,768 / (z + 1/2), for z from 128 to 255.
reciprocals:
    .repeat 128, index
        .byte (131072 / (257 + 2 * index) + 1) / 2
    .endrepeat

; Makes a negative word positive, given its high byte in A. One short, which matters little.
.macro complement word
        eor #$FF
        sta word + 1
        lda word
        eor #$FF
        sta word
.endmacro

        .code

; Projects a point. It halves all three coordinates until z is from 128 to 255, so that a table
; and two multiplies can stand in for the divisions.
; In:       point_x, point_y, point_z; z is 128 or more
; Out:      screen_x, and A = screen y, both limited to their ranges; drop;
;           factor / 2^halvings = 32,768 / z
; Clobbers: X, Y, the point, tmp1, tmp2
; Cycles:   150, and 34 for each halving
.proc project
x_sign = tmp1
y_sign = tmp2
        lda point_x + 1
        sta x_sign
        bpl :+
        complement point_x
:       lda point_y + 1
        sta y_sign
        bpl :+
        complement point_y

:       ldx #0
        lda point_z + 1
        beq in_range
halve:
        lsr point_x + 1
        ror point_x
        lsr point_y + 1
        ror point_y
        inx
        lsr a
        ror point_z
        tay
        bne halve
in_range:
        stx halvings
        ldy point_z
        lda reciprocals - 128,y
        set_factor

        lda point_x + 1
        bne wide
        ldy point_x
        multiply_by_factor
        cmp #FURTHEST_X
        bcc :+
wide:
        lda #FURTHEST_X
        clc
:       bit x_sign
        bpl :+
        eor #$FF
:       adc middle_x
        sta screen_x

        ldy point_y
        lda point_y + 1
        beq :+
        ldy #$FF
:       multiply_by_factor
        sta drop
        clc
        bit y_sign
        bmi above
        adc middle_y
        bcs lowest
        rts
lowest:
        lda #$FF
        rts
above:
        eor #$FF
        adc middle_y
        bcs :+
        lda #0
:       rts
.endproc

; As project, for any z. A = the high byte of z, with its flags.
project_anywhere:
        bmi project_behind
        bne :+
        lda point_z
        bpl project_behind
:       jmp project

; Stands in for project when the point is behind the camera: it goes out at a bottom corner.
; In:       point_x
; Out:      screen_x, A = screen y
; Clobbers: nothing
; Cycles:   20
.proc project_behind
        lda #128 + FURTHEST_X
        bit point_x + 1
        bpl :+
        lda #128 - FURTHEST_X
:       sta screen_x
        lda #$FF
        rts
.endproc
