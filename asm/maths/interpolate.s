; Values part of the way between two others. src/race/maths/interpolate.h has the C prototypes.

        .include "core/multiply.inc"
        .include "zeropage.inc"
        .export _set_fraction, _interpolate, scale

        .code

; Makes part * 256 / whole the multiply's factor.
; In:       A = part, X = whole, which is larger
; Out:      factor
; Clobbers: A, X, tmp1, tmp2
; Cycles:   about 190
.proc _set_fraction
whole    = tmp1
quotient = tmp2
        stx whole
        ldx #8
divide:
        asl a
        bcs subtract
        cmp whole
        bcc :+
subtract:
        sbc whole
        sec
:       rol quotient
        dex
        bne divide
        lda quotient
        set_factor
        rts
.endproc

; Goes factor / 256 of the short way from one byte to another.
; In:       A = first, X = next, factor
; Out:      A = the value, X = 0
; Clobbers: Y, tmp1
; Cycles:   about 80, or 27 between equal bytes
.proc _interpolate
first = tmp1
        sta first
        txa
        sec
        sbc first
        beq :+
        jsr scale
:       clc
        adc first
        ldx #0
        rts
.endproc

; Multiplies a signed byte by factor / 256, rounding towards zero.
; In:       A = the byte, factor
; Out:      A, and the N flag from it
; Clobbers: X, Y
; Cycles:   41, or 52 if negative
.proc scale
        tay
        bmi negative
        multiply_a_and_y_by_factor
        rts
negative:
        eor #$FF
        tay
        iny
        multiply_by_factor
        eor #$FF
        adc #0
        rts
.endproc
