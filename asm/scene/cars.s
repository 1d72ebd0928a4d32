; Puts the nearest rivals in the list of objects, as the walker comes to them.

        .include "view.inc"
        .include "camera.inc"
        .include "core/multiply.inc"
        .include "detail.inc"
        .include "objects.inc"
        .include "core/place.inc"
        .include "scene/outside.inc"
        .include "point.inc"
        .include "paint/angles.inc"
        .include "paint/art.inc"
        .include "maths/trig.inc"
        .include "zeropage.inc"
        .import _car_ahead, _car_behind, _car_status, _car_progress
        .import _car_segment_low, _car_segment_high, _car_steering, _car_yaw
        .importzp _player, _player_segment, _lap_segments

; Beyond ALWAYS_DRAWN segments, where a car is 7 pixels wide, only the nearest few are drawn.
CARS_DRAWN   = 6
FEWEST_CARS  = 4
ALWAYS_DRAWN = 6

SLICED_BELOW = 400                      ; z: a nearer car, or a spinning one, is two slices

; A car's front is left out below this angle to the line of sight, in pixels: when it is hidden
; and, if there is no time, while less than 7 pixels of it would show.
FRONT_HIDDEN = 10
FRONT_SLIGHT = 40

; Placement's y runs upwards from this far below the camera, so as to fit the 13 bits it reads.
PLACEMENT_DEPTH = $1000

        .zeropage
car_to_draw:   .res 1
next_car_slot: .res 1
cars_left:     .res 1

.macro copy_point from, to
        ldx #5
:       lda from,x
        sta to,x
        dex
        bpl :-
.endmacro

        .code

; Finds the first car that the walker will meet.
; In:       backwards
; Out:      car_to_draw, next_car_slot
; Clobbers: A, X, Y
; Cycles:   75
start_cars:
        lda #CARS_DRAWN
        ldx detail
        cpx #SHED_FAR_CARS
        bcc :+
        lda #FEWEST_CARS
:       sta cars_left
        lda _player
        sta car_to_draw

; The same for the car after car_to_draw. 65 cycles.
.proc find_next_car
        ldy car_to_draw
        ldx _car_ahead,y
        bit backwards
        bpl :+
        ldx _car_behind,y
:       stx car_to_draw
        lda #NO_SLOT
        cpx _player
        beq found
        ldy _car_status,x
        bmi found

        ; Its distance in segments, which the start line may have put out by a lap either way.
        lda _car_segment_low,x
        sec
        sbc _player_segment
        tay
        lda _car_segment_high,x
        sbc _player_segment + 1
        bmi lower_number
        bne minus_lap
        tya
        cpy #RING_MASK
        bcc to_slot
minus_lap:
        tya
        sbc _lap_segments
        jmp to_slot
lower_number:
        cmp #$FF
        tya
        bcc plus_lap
        cpy #<-RING_MASK
        bcs to_slot
plus_lap:
        adc _lap_segments
to_slot:
        dec cars_left
        bpl :+
        tay
        eor backwards
        cmp #ALWAYS_DRAWN + 1
        lda #NO_SLOT
        bcs found
        tya
:       clc
        adc _player_slot
        and #RING_MASK
found:
        sta next_car_slot
        rts
.endproc

; Adds the cars in the segment that starts at the walker.
; In:       car_to_draw, which is one of them
; Out:      the list, next_car_slot
; Clobbers: everything
; Cycles:   about 1,200 a car, and 600 more for one that shows its side
.proc add_cars
rear_x     = regsave + 2
rear_index = regsave + 3
        jsr place_next_car
        allow_for_stray car_to_draw
        ldx car_to_draw
        lda _car_yaw,x
        bne sliced
        lda point_z
        cmp #<SLICED_BELOW
        lda point_z + 1
        sbc #>SLICED_BELOW
        bmi steered
        jsr to_rear_axle
        lda #SHAPE_CAR
        jsr add_object
next:
        note_heading car_to_draw
        jsr find_next_car
        cmp walker_slot
        beq add_cars
        rts

        ; A step of steering is about a step of heading, at the speed of most corners.
steered:
        lda _car_steering,x
        cmp #STEER_RIGHT
        and #STEER_GUARDED - 1
        bcs sliced
        eor #$FF
        adc #1
sliced:
        clc
        adc along_heading
        sta along_heading
        copy_point point_x, start_x
        jsr to_rear_axle
        lda object_count
        sta rear_index
        lda #SHAPE_CAR
        jsr add_object
        lda screen_x
        sta rear_x

        ; Y = the rear's shape and A = the front's, by which quarter of a turn the car points in.
        lda along_heading
        clc
        adc #QUARTER_TURN / 2
        asl a
        bmi side_on
        ldy #SHAPE_CAR_REAR
        lda #SHAPE_CAR_NOSE
        bcs add_front
        lda along_heading
        asl a
        clc
        adc along_heading
        eor #$80                        ; the screen x that it points at
        sec
        sbc rear_x
        ldx #SHAPE_CAR_FRONT_RIGHT
        bcs :+
        ldx #SHAPE_CAR_FRONT_LEFT
        eor #$FF
:       cmp #FRONT_HIDDEN
        bcc next
        cmp #FRONT_SLIGHT
        txa
        bcs add_front
        ldx detail
        cpx #SHED_CAR_PARTS
        bcc add_front
        bcs next
side_on:
        ldy #SHAPE_CAR_REAR_SIDE
        lda #SHAPE_CAR_FRONT_SIDE
add_front:
        pha
        ldx rear_index
        tya
        sta object_shape,x
        copy_point start_x, point_x
        ldx along_heading
        jsr move_point_a_quarter
        pla
        ldy rear_x
        jsr add_joined
        jmp next

; Each axle is a quarter of a segment from the car's middle.
to_rear_axle:
        lda along_heading
        eor #HALF_TURN
        tax
        jmp move_point_a_quarter
.endproc

; Runs car placement in camera space.
; In:       car_to_draw, which is in the segment that starts at the walker
; Out:      the point, on the road under the middle of the car; along_heading
; Clobbers: everything
; Cycles:   about 780
.proc place_next_car
        ldx car_to_draw
        stx trait
        lda _car_progress,x
        set_factor
        jsr describe_segment
        ldx side_heading
        sum_signed sine, walker_x, start_x
        sum_signed cosine, walker_z, start_z
        lda walker_y
        eor #$FF
        sta start_y
        lda #>PLACEMENT_DEPTH - 1
        sec
        sbc walker_y + 1
        sta start_y + 1
        txa
        eor #HALF_TURN
        tax
        lda sine,x
        cmp #$80
        ror a
        sta across_x
        lda cosine,x
        cmp #$80
        ror a
        sta across_z
        ldx car_to_draw
        jsr place_car

        ; Placement moves across in steps of four. The bits that it dropped fill those in.
        lda product_low
        asl a
        rol a
        rol a
        and #3
        bit across_x
        bpl :+
        eor #3
        sec
        sbc #3
:       clc
        adc #HALF_KERB
        adc point_x
        sta point_x
        bcc :+
        inc point_x + 1

:       lda #<(PLACEMENT_DEPTH + CAR_HEIGHT - 1)
        sec
        sbc point_y
        sta point_y
        lda #>(PLACEMENT_DEPTH + CAR_HEIGHT - 1)
        sbc point_y + 1
        sta point_y + 1
        rts
.endproc
