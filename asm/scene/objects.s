; Projects the things that stand on the ground, and lists them by distance.

        .include "view.inc"
        .include "camera.inc"
        .include "core/multiply.inc"
        .include "objects.inc"
        .include "core/place.inc"
        .include "point.inc"
        .include "paint/art.inc"
        .include "zeropage.inc"

NEAREST = 32                            ; z

        .zeropage
object_count: .res 1
lowest_line:  .res 1                    ; a crest hides anything lower at the walker
trait:        .res 1                    ; a car's driver, or the size that a tall thing has grown by

        .segment "OBJECTS"
object_x:       .res MAX_OBJECTS        ; screen x
object_other_x: .res MAX_OBJECTS + 1    ; its other end; writing one past the list is safe
object_ground:  .res MAX_OBJECTS        ; the line it stands on, perhaps below the view
object_size:    .res MAX_OBJECTS        ; pixels in 1.9 m, and lines in 0.94 m
object_shape:   .res MAX_OBJECTS + 1
object_lowest:  .res MAX_OBJECTS
object_trait:   .res MAX_OBJECTS
object_order:   .res MAX_OBJECTS        ; indices into those, nearest first

        .code

; Adds a shape that stands at the point, if it may be in view.
; In:       A = shape; the point, lowest_line, trait
; Out:      the list; screen_x, even if it is not
; Clobbers: everything
; Cycles:   130, and project's
.proc add_object
shape = ptr1
size  = ptr1 + 1
        sta shape
        lda point_z + 1
        bmi behind
        bne :+
        lda point_z
        bpl very_near
:       jsr project
        lsr a
        lsr a
        ldy halvings
        iny
        iny

        ; A = the line it stands on. Its size is 5,120 / z: 5/8 of the factor, halved Y times.
stand:
        clc
        adc #SKY_LINES
        bcs unseen
        ldx object_count
        cpx #MAX_OBJECTS
        bcs unseen
        sta object_ground,x
        lda screen_x
        cmp #128 - FURTHEST_X + 2
        bcc beside
        cmp #128 + FURTHEST_X - 2
        bcs beside
keep:
        sta object_x,x
        sta object_other_x,x
        lda lowest_line
        sta object_lowest,x
        lda trait
        sta object_trait,x
        lda shape
        sta object_shape,x
        lda factor
        lsr a
        lsr a
        adc factor
        ror a
        dey
        bmi sized
:       lsr a
        dey
        bpl :-
sized:
        adc #0
        sta object_size,x
        sta size

        ; Nearly always it belongs at the end of the order.
sift:
        dex
        bmi settled
        ldy object_order,x
        lda object_size,y
        cmp size
        bcs settled
        tya
        sta object_order + 1,x
        bcc sift
settled:
        inx
        lda object_count
        sta object_order,x
        inc object_count
unseen:
        rts

        ; Only these two can reach into the view from this far out.
beside:
        lda shape
        cmp #SHAPE_GANTRY
        beq :+
        cmp #SHAPE_BARRIER
        bne unseen
:       lda screen_x
        bcs keep

behind:
        jmp project_behind

        ; Nearer than projection reaches, x and z are doubled once or twice, and y put right after.
very_near:
        cmp #NEAREST
        bcc behind
        ldy #2
double:
        asl point_x
        rol point_x + 1
        dey
        asl point_z
        bpl double
        sty size
        jsr project
        lda middle_y
        lsr a
        lsr a
        ldy size
        beq :+
        lsr drop
:       clc
        adc drop
        bcs unseen
        jmp stand
.endproc
