; Moves the point that is about to be projected. Headings are from the camera's.

        .include "camera.inc"
        .include "core/multiply.inc"
        .include "core/place.inc"
        .include "point.inc"
        .include "maths/trig.inc"
        .import scale

        .code

; Puts the point half the road's width from the walker.
; In:       X = the heading to go in
; Out:      point_x, point_y, point_z; A = the high byte of z, with its flags
; Clobbers: Y
; Cycles:   70
.proc point_beside_walker
        lda walker_y
        sta point_y
        lda walker_y + 1
        sta point_y + 1
        sum_signed sine, walker_x, point_x
        sum_signed cosine, walker_z, point_z
        tya
        rts
.endproc

; Moves the point by a segment's length.
; In:       X = the heading to go in
; Out:      point_x, point_z
; Clobbers: A
; Cycles:   50
.proc move_point
        lda cosine,x
        add_signed point_z
        lda sine,x
        add_signed point_x
        rts
.endproc

; Moves the point by a quarter of a segment's length.
; In:       X = the heading to go in
; Out:      point_x, point_z
; Clobbers: A
; Cycles:   70
.proc move_point_a_quarter
        lda cosine,x
        cmp #$80
        ror a
        cmp #$80
        ror a
        add_signed point_z
        lda sine,x
        cmp #$80
        ror a
        cmp #$80
        ror a
        add_signed point_x
        rts
.endproc

; Moves the point by any part of a segment's length.
; In:       X = the heading to go in, A = the part, in 256ths
; Out:      point_x, point_z
; Clobbers: A, X, Y, factor
; Cycles:   about 200
.proc nudge_point
        set_factor
        lda sine,x
        pha
        lda cosine,x
        jsr scale
        add_signed point_z
        pla
        jsr scale
        add_signed point_x
        rts
.endproc
