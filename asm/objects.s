; Projects the cars, signs and posts that the walker passes, and lists them by distance.

        .include "camera.inc"
        .include "multiply.inc"
        .include "objects.inc"
        .include "place.inc"
        .include "trig.inc"
        .include "view.inc"
        .import project, _car_ahead, _car_behind, _car_status, _car_progress
        .import _car_segment_low, _car_segment_high
        .importzp screen_x, screen_y, halvings, _player, _player_segment, _lap_segments

CARS_DRAWN    = 6
MAX_OBJECTS   = 26
NEAREST       = 32                      ; z
LAYERED_BELOW = 384                     ; z: a nearer car is drawn as three slices
POST_SPACING  = 4                       ; segments
POST_DISTANCE = 18
NO_SLOT       = $FF

SIGN    = $07                           ; in ring_flags
ON_LEFT = $08

        .zeropage
object_count:  .res 1
next_car:      .res 1
next_car_slot: .res 1
cars_left:     .res 1
lowest_line:   .res 1                   ; a crest hides anything lower at the walker

        .segment "OBJECTS"
object_x:      .res MAX_OBJECTS         ; on the screen, of a point CAR_HEIGHT above the ground
object_y:      .res MAX_OBJECTS
object_scale:  .res MAX_OBJECTS         ; 8,192 / z
object_shape:  .res MAX_OBJECTS
object_lowest: .res MAX_OBJECTS
object_livery: .res MAX_OBJECTS
object_order:  .res MAX_OBJECTS         ; indices into those, nearest first

.macro copy_point from, to
        .local next
        ldx #5
next:
        lda from,x
        sta to,x
        dex
        bpl next
.endmacro

        .code

; Empties the list, and finds the first car that the walker will meet.
; In:       backwards
; Out:      object_count, next_car_slot
; Clobbers: A, X, Y
; Cycles:   100
start_objects:
        lda #0
        sta object_count
        lda #CARS_DRAWN
        sta cars_left
        lda _player
        sta next_car

; The same for the car after next_car. 80 cycles.
.proc find_next_car
        ldy next_car
        ldx _car_ahead,y
        bit backwards
        bpl :+
        ldx _car_behind,y
:       stx next_car
        lda #NO_SLOT
        cpx _player
        beq found
        ldy _car_status,x
        bmi found
        dec cars_left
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
        clc
        adc _player_slot
        and #RING_MASK
found:
        sta next_car_slot
        rts
.endproc

; Adds the cars in the segment that starts at the walker.
; In:       next_car, which is one of them
; Out:      the list, next_car_slot
; Clobbers: everything
; Cycles:   about 1,500 a car, and 1,100 more for a near one
.proc add_cars
        ldx next_car
        lda _car_progress,x
        set_factor
        jsr describe_segment
        ldx side_heading
        jsr point_at_walker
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
        copy_point point_x, start_x
        ldx next_car
        jsr place_car

        ; Placement moves across in steps of four. The bits that it dropped fill those in.
        lda product_low
        asl a
        rol a
        rol a
        and #3
        ldx across_x
        bpl :+
        eor #$FF
:       tax
        jsr add_to_point

        lda along_heading
        eor #HALF_TURN
        tax
        jsr move_point_a_quarter        ; to the rear axle
        lda point_z
        cmp #<LAYERED_BELOW
        lda point_z + 1
        sbc #>LAYERED_BELOW
        bmi near
        lda #SHAPE_CAR
        bpl last_slice
near:
        lda #SHAPE_CAR_REAR
        jsr add_slice
        lda #SHAPE_CAR_MIDDLE
        jsr add_slice
        lda #SHAPE_CAR_FRONT
last_slice:
        jsr add_object

        jsr find_next_car
        cmp walker_slot
        beq add_cars
        rts

; Adds shape A, and moves the point forward to the next slice.
add_slice:
        tay
        copy_point point_x, start_x
        tya
        jsr add_object
        copy_point start_x, point_x
        ldx along_heading
        jmp move_point_a_quarter
.endproc

; Adds the sign or post that stands beside the walker, if one is due.
; In:       Y = walker_slot, whose flags ask for a sign or for posts
; Out:      the list
; Clobbers: everything
; Cycles:   25, or about 700 if it adds one
.proc add_roadside
        lda _ring_flags,y
        and #SIGN
        bne add
        tya
        and #POST_SPACING - 1
        bne done
        ldx segments_ahead
        cpx #SEGMENTS_BEHIND + POST_DISTANCE
        bcc add
done:
        rts

add:
        pha
        lda _ring_flags,y
        and #ON_LEFT
        beq :+
        lda #HALF_TURN
:       ora #QUARTER_TURN
        clc
        adc _ring_heading,y
        sec
        sbc yaw
        tax
        jsr point_at_walker
        jsr move_point_a_quarter
        lda point_y
        clc
        adc #CAR_HEIGHT
        sta point_y
        bcc :+
        inc point_y + 1
:       pla
        bne sign
        lda #SHAPE_POST
        bpl add_object
sign:
        tay
        jsr move_point_a_quarter
        bit backwards
        bpl :+
        ldy #0                          ; its back is blank
:       lda sign_shapes,y
        ; Falls through.
.endproc

; Adds a shape at the point, if it may be in view.
; In:       A = shape; the point, lowest_line, next_car
; Out:      the list
; Clobbers: everything
; Cycles:   about 400
.proc add_object
        ldx object_count
        cpx #MAX_OBJECTS
        bcs unseen
        sta object_shape,x
        lda point_z + 1
        bmi unseen
        bne :+
        lda point_z
        cmp #NEAREST
        bcc unseen
:       jsr project

        ldx object_count
        sta object_y,x
        lda screen_x
        sta object_x,x
        cmp #128 - FURTHEST_X + 2
        bcc unseen
        cmp #128 + FURTHEST_X - 2
        bcs unseen
        lda lowest_line
        sta object_lowest,x
        lda next_car
        sta object_livery,x
        lda factor
        ldy halvings
        iny
        iny
        beq scaled
:       lsr a
        dey
        bne :-
scaled:
        sta object_scale,x

        ; Nearly always it belongs at the end of the order.
        sta factor
sift:
        dex
        bmi settled
        ldy object_order,x
        lda object_scale,y
        cmp factor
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
.endproc
