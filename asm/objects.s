; Projects the cars, signs and posts that the walker passes, and lists them by distance.

        .include "camera.inc"
        .include "multiply.inc"
        .include "objects.inc"
        .include "place.inc"
        .include "point.inc"
        .include "shapes.inc"
        .include "trig.inc"
        .include "view.inc"
        .include "zeropage.inc"
        .import _car_ahead, _car_behind, _car_status, _car_progress
        .import _car_segment_low, _car_segment_high
        .importzp _player, _player_segment, _lap_segments

CARS_DRAWN    = 6
MAX_OBJECTS   = 23
NEAREST       = 32                      ; z
SLICED_BELOW  = 352                     ; z: a nearer car is drawn as two slices
AXLE_DISTANCE = 32                      ; from a car's middle: a quarter of a segment
SEEN_FROM_SIDE = 1                      ; pixels between a car's middle and its front
POST_SPACING  = 4                       ; segments
POST_DISTANCE = 18
NO_SLOT       = $FF

; Placement's y runs upwards from this far below the camera, so as to fit the 13 bits it reads.
PLACEMENT_DEPTH = $1000

        .zeropage
object_count:  .res 1
next_car:      .res 1
next_car_slot: .res 1
cars_left:     .res 1
lowest_line:   .res 1                   ; a crest hides anything lower at the walker

        .segment "OBJECTS"
object_x:      .res MAX_OBJECTS         ; screen x
object_other_x: .res MAX_OBJECTS + 1    ; of a slice: the screen x of its car's middle
object_ground: .res MAX_OBJECTS         ; the line it stands on, perhaps below the view
object_size:   .res MAX_OBJECTS         ; see shapes.s
object_shape:  .res MAX_OBJECTS
object_lowest: .res MAX_OBJECTS
object_livery: .res MAX_OBJECTS
object_order:  .res MAX_OBJECTS         ; indices into those, nearest first

.macro copy_point from, to
    .repeat 6, byte
        lda from + byte
        sta to + byte
    .endrepeat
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
        lda #VIEW_LINES - 1
        sta lowest_line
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
; Cycles:   about 1,200 a car, and 900 more for a near one
.proc add_cars
rear_x     = regsave
rear_index = regsave + 1
        jsr place_next_car
        lda point_z
        cmp #<SLICED_BELOW
        lda point_z + 1
        sbc #>SLICED_BELOW
        bmi sliced
        lda point_z                     ; the rear axle, near enough
        sbc #AXLE_DISTANCE
        sta point_z
        bcs :+
        dec point_z + 1
:       lda #SHAPE_CAR
        jsr add_object
next:
        jsr find_next_car
        cmp walker_slot
        beq add_cars
        rts

sliced:
        copy_point point_x, start_x
        lda along_heading
        eor #HALF_TURN
        tax
        jsr move_point_a_quarter
        lda object_count
        sta rear_index
        lda #SHAPE_CAR_REAR
        jsr add_object
        lda screen_x
        sta rear_x

        copy_point start_x, point_x
        ldx along_heading
        jsr move_point_a_quarter
        lda object_count
        pha
        lda #SHAPE_CAR_FRONT
        jsr add_object
        pla
        tax
        lda rear_x
        clc
        adc screen_x
        ror a
        sta object_other_x,x
        ldy rear_index
        sta object_other_x,y

        ; Seen from one side, the body hides the front wheel on the other.
        sbc screen_x
        clc
        adc #SEEN_FROM_SIDE
        cmp #2 * SEEN_FROM_SIDE
        bcc to_next
        asl a
        lda #SHAPE_CAR_FRONT_LEFT
        bcc :+
        lda #SHAPE_CAR_FRONT_RIGHT
:       cpx #MAX_OBJECTS
        bcs to_next
        sta object_shape,x
to_next:
        jmp next
.endproc

; Runs car placement in camera space.
; In:       next_car, which is in the segment that starts at the walker
; Out:      the point, on the road under the middle of the car; along_heading
; Clobbers: everything
; Cycles:   about 780
.proc place_next_car
        ldx next_car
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
        ldx next_car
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

; Adds the sign or post that stands beside the walker, if one is due.
; In:       Y = walker_slot, whose flags ask for a sign or for posts
; Out:      the list
; Clobbers: everything
; Cycles:   25, or about 600 if it adds one
.proc add_roadside
        lda _ring_flags,y
        and #SECTION_SIGN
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
        and #SECTION_ON_LEFT
        beq :+
        lda #HALF_TURN
:       ora #QUARTER_TURN
        clc
        adc _ring_heading,y
        sec
        sbc yaw
        tax
        jsr point_beside_walker
        jsr move_point_a_quarter
        pla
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

; Adds a shape that stands at the point, if it may be in view.
; In:       A = shape; the point, lowest_line, next_car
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
        ldx object_count
        cpx #MAX_OBJECTS
        bcs unseen
        sta object_ground,x
        lda screen_x
        cmp #128 - FURTHEST_X + 2
        bcc unseen
        cmp #128 + FURTHEST_X - 2
        bcs unseen
        sta object_x,x
        sta object_other_x,x
        lda lowest_line
        sta object_lowest,x
        lda next_car
        sta object_livery,x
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
        bcc stand
        rts
.endproc
