; Shows a far car at its angle. Its wheels and body are stamped where its front axle is, and then the
; whole sprite at the rear.

        .include "scene/view.inc"
        .include "scene/camera.inc"
        .include "scene/detail.inc"
        .include "scene/objects.inc"
        .include "core/multiply.inc"
        .include "maths/trig.inc"
        .include "paint/angles.inc"
        .include "paint/art.inc"

SMALLEST_ANGLED = 4                     ; size

; The front is left out if fewer pixels than this would show, or the second if there is no time.
FRONT_HIDDEN = 2
FRONT_SLIGHT = 5

; Projection is over by now, so its zero page is free.
object = walker_x
rear_x = walker_x + 1
side   = walker_y                       ; the sine of the angle, which is negative to the left
reach  = walker_y + 1                   ; from the rear to the front

        .bss
car_headings:   .res CARS               ; by driver, from the camera's
stamping_front: .res 1                  ; $FF or 0

        .segment "BANK"

; In, out and clobbers: as stamp_car
; Cycles: stamp_car's and 110, and half as much again if the front shows
.proc stamp_angled_car
        cpx #SMALLEST_ANGLED
        bcc rear
        sty object
        stx factor

        ; The line of sight turns by five steps in 16 pixels.
        lda object_x,y
        sta rear_x
        lsr a
        lsr a
        adc rear_x
        ror a
        lsr a
        eor #$FF
        ldx object_trait,y
        sec
        adc car_headings,x
        clc
        adc #128 * 5 / 16
        tax
        lda sine,x
        sta side
        bpl :+
        eor #$FF

        ; The wheelbase is one and a half widths.
:       cmp #256 / 3
        bcc :+
        lda #256 / 3
:       sta reach
        asl a
        adc reach
        tay
        lda factor
        jsr multiply8x8
        ldy object
        cmp #FRONT_SLIGHT
        bcs front
        cmp #FRONT_HIDDEN
        bcc no_front
        ldx detail
        cpx #SHED_CAR_PARTS
        bcs no_front

        ; The two stamps must touch.
front:  ldx factor
        sta reach
        lda sprite_of_size,x
        tax
        lda sprite_half_width,x
        asl a
        cmp reach
        bcc :+
        lda reach
:       bit side
        clc
        bpl :+
        eor #$FF
        sec
:       adc rear_x
        sta object_x,y
        ldx factor
        dec stamping_front
        jsr stamp_car
        inc stamping_front
        ldy object
        lda rear_x
        sta object_x,y
no_front:
        ldx factor
rear:   jmp stamp_car
.endproc
