; Walks the road away from the camera. It stops at some cross-sections to extend the outline, and
; hands the cars, signs and things that it passes to cars.s, roadside.s and things.s.

        .include "camera.inc"
        .include "view.inc"
        .include "crossings.inc"
        .include "detail.inc"
        .include "objects.inc"
        .include "maths/trig.inc"
        .include "zeropage.inc"
        .import start_outline, extend_outline, cap_outline
        .export follow_road, spacings

DRAW_DISTANCE      = 40                 ; segments
SHORT_DISTANCE     = 24
DRAW_DISTANCE_BACK = 19                 ; the ring holds less of the road behind
STRIDE_DISTANCE    = 4                  ; from here the walker takes two segments at a time

; The cosine of the widest angle to the road at which none of the car's own segment is in view.
LOOKING_STRAIGHT = 125

; A cross-section may be left out if the road changes no more than this from the one before it to
; the one after. In an even bend the outline then moves by about a pixel.
GENTLE_TURN  = 3
GENTLE_SLOPE = 16
KEPT_NEAR    = 3                        ; segments within which none is

        .zeropage
last_ahead: .res 1                      ; segments_ahead from which the outline may end

        .rodata
; By segments_ahead: a cross-section is projected where its slot has none of these bits. Going by
; the slot keeps the corners of the outline still on the road as the car moves.
spacings:
        .res SEGMENTS_BEHIND + 5, 0
        .res 4, 1
        .res 11, 3
        .res DRAW_DISTANCE - 20, 7
        .byte 0, 0

draw_distances:                         ; by detail
        .res SHED_FAR_ROAD, SEGMENTS_BEHIND + DRAW_DISTANCE
        .byte SEGMENTS_BEHIND + (DRAW_DISTANCE + SHORT_DISTANCE) / 2
        .res LEAST_DETAIL - SHED_FAR_ROAD, SEGMENTS_BEHIND + SHORT_DISTANCE

        .code

; In:       the camera and the walker, from aim_camera
; Out:      the crossings, the list of objects, ground_top
; Clobbers: everything
; Cycles:   docs/performance.md
.proc follow_road
        ldx detail
        lda draw_distances,x
        bit backwards
        bpl :+
        lda #SEGMENTS_BEHIND + DRAW_DISTANCE_BACK
:       sta last_ahead
        lda segments_ahead
        beq start
        ldx walker_heading
        lda cosine,x
        cmp #LOOKING_STRAIGHT
        bcc start
        lda walker_slot
        cmp next_car_slot
        bne :+
        jsr add_cars
:       jsr step_walker
        inc segments_ahead
start:
        jsr start_outline
        jsr add_barrier
resume:
        ldy walker_slot
visit:
        cpy next_car_slot
        bne :+
        jsr add_cars
        ldy walker_slot
:       cpy next_thing_slot
        bne :+
        jsr add_thing
        ldy walker_slot
:       lda _ring_flags,y
        and #SECTION_SIGN | SECTION_POSTS
        beq move_on
        jsr add_roadside
        ldy walker_slot

move_on:
        lda segments_ahead
        cmp #SEGMENTS_BEHIND + STRIDE_DISTANCE
        bcc step
        tya
        ora backwards
        lsr a
        bcs step
        jsr stride_walker
        bcc arrived
step:
        jsr step_walker
        inc segments_ahead
arrived:
        ldx segments_ahead
        tya
        and spacings,x
        bne visit

        cpx last_ahead
        bcs far_end
        cpx #SEGMENTS_BEHIND + KEPT_NEAR
        bcc extend
        jsr is_needed
        bcc pass
extend:
        jsr extend_outline
pass:
        lda barrier_side
        beq resume
        jsr add_barrier
        jmp resume
far_end:
        jsr extend_outline
        lda #LEAVES
        jmp cap_outline
.endproc

; Whether the outline needs the cross-section at the walker. Every other one is always kept, unless
; the road is dead straight.
; In:       X = segments_ahead, Y = walker_slot
; Out:      carry set if it does
; Clobbers: A, X, Y, tmp1, tmp2
; Cycles:   about 80
.proc is_needed
spacing = tmp1
turn    = tmp2
        lda spacings,x
        adc #0
        sta spacing
        tya
        sec
        sbc spacing
        and #RING_MASK
        tax
        tya
        clc
        adc spacing
        and #RING_MASK
        tay
        lda _ring_heading,y
        sec
        sbc _ring_heading,x
        sta turn
        clc
        adc #GENTLE_TURN
        cmp #2 * GENTLE_TURN + 1
        bcs done
        lda _ring_slope,y
        sec
        sbc _ring_slope,x
        tay
        ora turn
        ora barrier_side                ; seen from the side, a long edge would be bent by FURTHEST_X
        clc
        beq done
        tya
        adc #GENTLE_SLOPE
        cmp #2 * GENTLE_SLOPE + 1
        bcs done
        lda spacing
        and walker_slot
        bne done
        sec
done:
        rts
.endproc
