; Perspective. view.inc has the units.

        .include "camera.inc"
        .include "multiply.inc"
        .include "place.inc"
        .include "view.inc"
        .include "zeropage.inc"
        .export project
        .exportzp screen_x, screen_y, halvings

        .zeropage
screen_x: .res 1
screen_y: .res 1
halvings: .res 1                        ; signed

        .rodata
; 32,768 / (z + 1/2), for z from 128 to 255.
reciprocals:
    .repeat 128, index
        .byte (131072 / (257 + 2 * index) + 1) / 2
    .endrepeat

; Makes a word positive, given its high byte in A with the flags. One short, which matters little.
.macro magnitude word
        .local positive
        bpl positive
        eor #$FF
        tax
        lda word
        eor #$FF
        sta word
        txa
positive:
        sta word + 1
.endmacro

        .code

; Projects a point. It halves or doubles all three coordinates until z is from 128 to 255, so
; that a table and two multiplies can stand in for the divisions.
; In:       point_x, point_y, point_z; z is above 0
; Out:      screen_x, screen_y and A = screen_y, limited to their ranges;
;           128 / z = factor / 256 / 2^halvings
; Clobbers: X, Y, the point, tmp1, tmp2
; Cycles:   190, and 34 for each halving
.proc project
x_sign = tmp1
y_sign = tmp2
        lda point_y + 1
        sec
        sbc #>EYE_LEVEL
        sta y_sign
        magnitude point_y
        lda point_x + 1
        sta x_sign
        magnitude point_x

        ldx #0
        lda point_z + 1
        beq near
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
near:
        ldy point_z
        bpl double
        stx halvings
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
        bit y_sign
        bpl above
        clc
        adc middle_y
        bcc done
        lda #$FF
done:
        sta screen_y
        rts
above:
        eor #$FF
        clc
        adc middle_y
        bcs done
        lda #0
        beq done

double:
        asl point_x
        rol point_x + 1
        asl point_y
        rol point_y + 1
        asl point_z
        dex
        jmp near
.endproc
